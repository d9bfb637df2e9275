apiVersion: v2
name: matas
description: A stateless gRPC chess service
type: application
version: 0.2.0
# The image has no shell, so preStop needs the kubelet's own sleep action.
kubeVersion: ">=1.30.0-0"
