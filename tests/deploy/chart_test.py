"""What the Helm chart renders and refuses. Needs helm and PyYAML, which the lint packages have."""

import json
import re
import subprocess
import sys
import unittest
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
EVERYTHING = {
    "split": {"enabled": True},
    "autoscaling": {"enabled": True},
    "networkPolicy": {"enabled": True},
    "serviceMonitor": {"enabled": True, "labels": {"release": "prometheus"}},
    "tls": {"secretName": "server", "clientCaSecretName": "clients"},
    "http": {"enabled": True},
    "alerts": {"enabled": True},
    "dashboard": {"enabled": True},
}
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


def helm(*words, values):
    command = [Path(sys.executable).with_name("helm"), *words, ROOT / "deploy/helm/matas"]
    command += ["--kube-version=1.30.0", "--values=-"]
    return subprocess.run(command, input=json.dumps(values), capture_output=True, text=True)


def render(release="matas", /, **values):
    result = helm("template", release, values=values)
    assert result.returncode == 0, result.stderr
    objects = filter(None, yaml.safe_load_all(result.stdout))
    return {f"{o['kind']}/{o['metadata']['name']}": o for o in objects}


def pod(objects, name="matas"):
    return objects[f"Deployment/{name}"]["spec"]["template"]["spec"]


def container(objects, name="matas"):
    return pod(objects, name)["containers"][0]


def flags(objects, name="matas"):
    return dict(word[2:].split("=", 1) for word in container(objects, name)["args"])


def ports(objects, name):
    return {port["name"]: port for port in objects[f"Service/{name}"]["spec"]["ports"]}


class ChartTest(unittest.TestCase):
    def test_passes_helm_lint(self):
        for values in ({}, EVERYTHING):
            result = helm("lint", "--strict", values=values)
            self.assertEqual(result.returncode, 0, result.stdout)

    def test_default_objects(self):
        self.assertCountEqual(
            render(),
            [
                "Deployment/matas",
                "PodDisruptionBudget/matas",
                "Service/matas",
                "Service/matas-headless",
            ],
        )

    def test_old_pods_outlast_a_clients_dns_lookup(self):
        spec = render()["Deployment/matas"]["spec"]
        self.assertGreater(spec["minReadySeconds"], 30)
        self.assertEqual(spec["strategy"]["rollingUpdate"]["maxUnavailable"], 0)

    def test_an_evicted_pod_serves_until_a_clients_next_dns_lookup(self):
        objects = render()
        before_sigterm = container(objects)["lifecycle"]["preStop"]["sleep"]["seconds"]
        self.assertGreaterEqual(before_sigterm + int(flags(objects)["drain_delay"][:-1]), 30 + 10)

    def test_spreading_demands_no_zone_label(self):
        spec = pod(render())
        keys = [constraint["topologyKey"] for constraint in spec["topologySpreadConstraints"]]
        self.assertEqual(keys, ["kubernetes.io/hostname"])
        [apart] = spec["affinity"]["podAntiAffinity"][PREFERRED]
        self.assertEqual(apart["podAffinityTerm"]["topologyKey"], "topology.kubernetes.io/zone")

    def test_a_given_affinity_is_kept(self):
        nodes = {PREFERRED: [{"weight": 1, "preference": {}}]}
        affinity = pod(render(affinity={"nodeAffinity": nodes}))["affinity"]
        self.assertEqual(affinity["nodeAffinity"], nodes)
        self.assertIn("podAntiAffinity", affinity)
        own = {"podAntiAffinity": {PREFERRED: [{"weight": 1, "podAffinityTerm": {}}]}}
        self.assertEqual(pod(render(affinity=own))["affinity"], own)

    def test_a_null_override_removes_what_is_inherited(self):
        engine = {
            "resources": {"limits": {"cpu": None}, "requests": None},
            "flags": {"max_connection_age": None},
            "nodeSelector": {"pool": None},
            "tolerations": None,
        }
        objects = render(
            nodeSelector={"pool": "small"},
            tolerations=[{"operator": "Exists"}],
            split={"enabled": True, "engine": engine},
        )
        resources = container(objects, "matas-engine")["resources"]
        self.assertEqual(resources, {"limits": {"memory": "1Gi"}})
        self.assertEqual(container(objects, "matas-rules")["resources"]["limits"]["cpu"], 2)
        for name, kept in (("matas-engine", False), ("matas-rules", True)):
            self.assertEqual("max_connection_age" in flags(objects, name), kept)
            self.assertEqual("pool" in pod(objects, name).get("nodeSelector", {}), kept)
            self.assertEqual("tolerations" in pod(objects, name), kept)

    def test_both_services_declare_tls(self):
        for tls, protocol in (({}, "grpc"), ({"secretName": "server"}, "tls")):
            objects = render(tls=tls)
            for name in ("matas", "matas-headless"):
                self.assertEqual(ports(objects, name)["grpc"]["appProtocol"], protocol)

    def test_the_kubelet_waits_for_the_whole_shutdown(self):
        objects = render(shutdown={"preStopSeconds": 7, "drainSeconds": 0, "graceSeconds": 100})
        self.assertEqual(pod(objects)["terminationGracePeriodSeconds"], 112)
        self.assertEqual(container(objects)["lifecycle"], {"preStop": {"sleep": {"seconds": 7}}})
        self.assertEqual(flags(objects)["drain_delay"], "0s")
        self.assertEqual(flags(objects)["shutdown_grace"], "100s")

    def test_flags_arrive_as_written(self):
        given = flags(render(flags={"default_search_nodes": 20_000_000, "log_level": 'a: "b"'}))
        self.assertEqual(given["default_search_nodes"], "20000000")
        self.assertEqual(given["log_level"], 'a: "b"')

    def test_a_digest_replaces_the_tag(self):
        digest = "sha256:" + "0" * 64
        image = container(render(image={"digest": digest}))["image"]
        self.assertEqual(image, f"localhost/matas@{digest}")

    def test_split_applies_overrides_to_one_deployment(self):
        rules = {"autoscaling": {"enabled": False}, "replicaCount": 0}
        engine = {"resources": {"limits": {"cpu": 8}}}
        objects = render(
            autoscaling={"enabled": True}, split={"enabled": True, "rules": rules, "engine": engine}
        )
        self.assertEqual(objects["Deployment/matas-rules"]["spec"]["replicas"], 0)
        self.assertNotIn("replicas", objects["Deployment/matas-engine"]["spec"])
        self.assertNotIn("HorizontalPodAutoscaler/matas-rules", objects)
        self.assertIn("HorizontalPodAutoscaler/matas-engine", objects)
        for service, cpu in (("rules", 2), ("engine", 8)):
            limits = container(objects, f"matas-{service}")["resources"]["limits"]
            self.assertEqual(limits, {"cpu": cpu, "memory": "1Gi"})
            self.assertEqual(flags(objects, f"matas-{service}")["services"], service)

    def test_each_selector_finds_only_its_own_pods(self):
        objects = render(**EVERYTHING, podLabels={"app.kubernetes.io/component": "other"})
        self.assertEqual(len(objects), 17)
        for key, found in objects.items():
            if key.startswith(("ConfigMap", "HorizontalPodAutoscaler", "PrometheusRule")):
                continue
            selector = found["spec"].get("selector") or found["spec"].get("podSelector")
            wanted = selector.get("matchLabels", selector).items()
            for name in ("matas-rules", "matas-engine"):
                labels = objects[f"Deployment/{name}"]["spec"]["template"]["metadata"]["labels"]
                self.assertEqual(wanted <= labels.items(), name in key, key)

    def test_a_long_release_name_still_makes_dns_labels(self):
        objects = render("x" * 53, **EVERYTHING)
        self.assertEqual(len(objects), 17)
        self.assertEqual(max(len(o["metadata"]["name"]) for o in objects.values()), 63)

    def test_tls_files_are_mounted_and_probes_avoid_them(self):
        objects = render(tls=EVERYTHING["tls"])
        secrets = {v["name"]: v["secret"]["secretName"] for v in pod(objects)["volumes"]}
        mounts = {m["mountPath"]: secrets[m["name"]] for m in container(objects)["volumeMounts"]}
        given = flags(objects)
        for flag, secret in (("cert", "server"), ("key", "server"), ("client_ca", "clients")):
            self.assertEqual(mounts[str(Path(given[f"tls_{flag}_file"]).parent)], secret)
        for probe in ("startupProbe", "readinessProbe", "livenessProbe"):
            port = container(objects)[probe]["grpc"]["port"]
            self.assertEqual(given["probe_listen"], f"[::]:{port}")

    def test_an_empty_list_of_peers_admits_nobody(self):
        policy = render(networkPolicy={"enabled": True, "metricsFrom": []})["NetworkPolicy/matas"]
        only_grpc = [{"ports": [{"port": "grpc"}], "from": [{"podSelector": {}}]}]
        self.assertEqual(policy["spec"]["ingress"], only_grpc)

    def test_http_is_off_by_default(self):
        objects = render()
        self.assertNotIn("http_listen", flags(objects))
        self.assertEqual(list(ports(objects, "matas")), ["grpc"])

    def test_http_is_reached_through_both_services_by_grpcs_peers(self):
        objects = render(
            http={"enabled": True, "port": 443},
            tls={"secretName": "server"},
            networkPolicy={"enabled": True},
        )
        self.assertEqual(flags(objects)["http_listen"], "[::]:8080")
        self.assertIn({"name": "http", "containerPort": 8080}, container(objects)["ports"])
        for name, port in (("matas", 443), ("matas-headless", 8080)):
            wanted = {"name": "http", "port": port, "targetPort": "http", "appProtocol": "https"}
            self.assertEqual(ports(objects, name)["http"], wanted)
        rule = {"ports": [{"port": "http"}], "from": [{"podSelector": {}}]}
        self.assertIn(rule, objects["NetworkPolicy/matas"]["spec"]["ingress"])

    def test_traces_get_their_variables_and_a_way_out(self):
        secret = {"secretKeyRef": {"name": "collector", "key": "headers"}}
        env = [
            {"name": "OTEL_TRACES_SAMPLER_ARG", "value": "0.01"},
            {"name": "OTEL_EXPORTER_OTLP_HEADERS", "valueFrom": secret},
        ]
        egress = [{"ports": [{"port": 4317}]}]
        objects = render(env=env, networkPolicy={"enabled": True, "egress": egress})
        self.assertEqual(container(objects)["env"], env)
        self.assertEqual(objects["NetworkPolicy/matas"]["spec"]["egress"], egress)

    def test_any_architecture_will_do(self):
        self.assertNotIn("nodeSelector", pod(render()))

    def test_alerts_watch_only_their_own_pods(self):
        objects = render(**EVERYTHING)
        for name in ("matas-rules", "matas-engine"):
            [group] = objects[f"PrometheusRule/{name}"]["spec"]["groups"]
            self.assertGreater(len(group["rules"]), 3)
            for rule in group["rules"]:
                series = re.findall(r"\b(?:matas_\w+|up)\b(.*)", rule["expr"])
                self.assertTrue(series)
                for rest in series:
                    self.assertRegex(rest, f'^{{namespace="default", job="{name}-headless"')

    def test_the_dashboard_arrives_whole(self):
        found = render(dashboard={"enabled": True})["ConfigMap/matas-dashboard"]
        self.assertEqual(found["metadata"]["labels"]["grafana_dashboard"], "1")
        source = json.loads((ROOT / "deploy/helm/matas/files/dashboard.json").read_text())
        self.assertEqual([json.loads(text) for text in found["data"].values()], [source])

    def test_values_kept_from_an_older_release_still_render(self):
        # `helm upgrade --reuse-values` leaves out the defaults that a newer chart adds.
        added = {"http": None, "env": None, "alerts": None, "dashboard": None}
        older = render(**added, topologySpread={"optionalKeys": None})
        self.assertCountEqual(older, render())

    def test_bad_values_are_refused_by_name(self):
        for values, name in (
            ({"replicas": 3}, "replicas"),
            ({"replicaCount": "many"}, "replicaCount"),
            ({"image": {"tag": 1.10}}, "tag"),
            ({"rollout": {"maxSurge": 0}}, "maxSurge"),
            ({"split": {"engine": {"image": {}}}}, "image"),
            ({"flags": {"listen": ":1"}}, "flags.listen"),
            ({"flags": {"http_listen": ":1"}}, "flags.http_listen"),
            ({"http": {"enabled": True, "port": 50051}}, "http.port"),
            ({"env": [{"name": "OTEL_TRACES_SAMPLER_ARG", "value": 0.01}]}, "env"),
            ({"alerts": {"enabled": True}}, "needs serviceMonitor.enabled"),
            ({"tls": {"clientCaSecretName": "clients"}}, "needs tls.secretName"),
            ({"autoscaling": {"enabled": True, "minReplicas": 11}}, "minReplicas"),
        ):
            with self.subTest(values):
                result = helm("template", "matas", values=values)
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(name, result.stderr)


if __name__ == "__main__":
    unittest.main()
