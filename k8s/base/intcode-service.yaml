apiVersion: apps/v1
kind: Deployment
metadata:
  name: intcode-service
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: intcode-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: intcode-service, app.kubernetes.io/component: api }
    spec:
      containers:
        - name: service
          image: localhost/yendor/intcode-service:0.2.0
          envFrom:
            - configMapRef: { name: yendor }
            - configMapRef: { name: yendor-database }
            - secretRef: { name: yendor-kafka, optional: true }
          env:
            - name: YENDOR_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: yendor, key: database-password } }
          resources:
            requests: { cpu: "1", memory: 1536Mi }
            limits: { memory: 1536Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: intcode-service
spec:
  selector: { app.kubernetes.io/name: intcode-service }
  ports: [{ name: http, port: 8080, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: intcode-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: intcode-service }
