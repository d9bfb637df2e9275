// What the service config says about a method.
import type { DescMethod } from "@bufbuild/protobuf";
import { serviceConfig } from "./gen/service_config.js";

/** Reads a duration such as "0.05s". */
export const toMs = (seconds: string) => parseFloat(seconds) * 1000;

export function configOf({ name }: DescMethod) {
  const [general, ...others] = serviceConfig.methodConfig;
  return others.find((it) => it.name.some((n) => "method" in n && n.method === name)) ?? general;
}
