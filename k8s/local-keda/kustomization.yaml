# The local overlay, for a cluster that has KEDA.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: yendor

resources:
  - ../local

components:
  - ../keda
