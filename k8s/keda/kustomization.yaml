# Scales the workers on pending render work, in place of the base's CPU autoscaler. The cluster must have KEDA.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - render-worker.yaml

patches:
  - patch: |
      $patch: delete
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: { name: render-worker, namespace: yendor }
