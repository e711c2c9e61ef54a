apiVersion: v2
name: yendor
description: A self-hosted backend for grid games
type: application
version: 0.2.0
appVersion: 0.2.0
# A pod's preStop sleep needs 1.30.
kubeVersion: ">=1.30.0-0"
