# Stands in for KEDA's own definition. It has only the fields that the chart uses, so any other is refused.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: scaledobjects.keda.sh
spec:
  group: keda.sh
  scope: Namespaced
  names: { kind: ScaledObject, plural: scaledobjects }
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [scaleTargetRef, triggers]
              properties:
                scaleTargetRef: { type: object, properties: { name: { type: string } } }
                minReplicaCount: { type: integer }
                maxReplicaCount: { type: integer }
                fallback:
                  type: object
                  properties:
                    failureThreshold: { type: integer }
                    replicas: { type: integer }
                    behavior: { type: string, enum: [static, currentReplicas, currentReplicasIfHigher, currentReplicasIfLower] }
                triggers:
                  type: array
                  items:
                    type: object
                    properties:
                      type: { type: string }
                      authenticationRef: { type: object, properties: { name: { type: string } } }
                      metadata: { type: object, additionalProperties: { type: string } }
