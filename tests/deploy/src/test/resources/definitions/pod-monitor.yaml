# Stands in for the Prometheus operator's own definition. It has only the fields that the chart uses, so any other is refused.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: podmonitors.monitoring.coreos.com
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: { kind: PodMonitor, plural: podmonitors }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                selector:
                  type: object
                  properties: { matchLabels: { type: object, additionalProperties: { type: string } } }
                podMetricsEndpoints:
                  type: array
                  items:
                    type: object
                    properties:
                      port: { type: string }
                      path: { type: string }
                      interval: { type: string }
                      relabelings:
                        type: array
                        items:
                          type: object
                          properties:
                            action: { type: string }
                            targetLabel: { type: string }
                            replacement: { type: string }
                            sourceLabels: { type: array, items: { type: string } }
