# Stands in for the Gateway API's own definition. It has only the fields that the chart uses, so any other is refused.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: httproutes.gateway.networking.k8s.io
  annotations: { api-approved.kubernetes.io: "unapproved, a stand-in for tests" }
spec:
  group: gateway.networking.k8s.io
  scope: Namespaced
  names: { kind: HTTPRoute, plural: httproutes }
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
                hostnames: { type: array, items: { type: string } }
                parentRefs:
                  type: array
                  items: { type: object, properties: { name: { type: string }, namespace: { type: string } } }
                rules:
                  type: array
                  items:
                    type: object
                    properties:
                      matches:
                        type: array
                        items:
                          type: object
                          properties:
                            path: { type: object, properties: { type: { type: string }, value: { type: string } } }
                      backendRefs:
                        type: array
                        items: { type: object, properties: { name: { type: string }, port: { type: integer } } }
                      timeouts:
                        type: object
                        properties: { request: { type: string }, backendRequest: { type: string } }
