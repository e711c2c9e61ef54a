apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-kafka
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/part-of: yendor }
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { app.kubernetes.io/name: kafka } } }]
      ports: [{ port: 9092 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kafka
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: kafka } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/part-of: yendor }
      ports: [{ port: 9092 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-postgres
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: api }
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { app.kubernetes.io/name: postgres } } }]
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: postgres } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/component: api }
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-s3
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [render-service, render-worker] }]
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { app.kubernetes.io/name: s3 } } }]
      ports: [{ port: 8333 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: s3
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: s3 } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [render-service, render-worker] }]
      ports: [{ port: 8333 }]
