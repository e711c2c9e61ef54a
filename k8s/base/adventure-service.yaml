apiVersion: apps/v1
kind: Deployment
metadata:
  name: adventure-service
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: adventure-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: adventure-service, app.kubernetes.io/component: api }
    spec:
      containers:
        - name: service
          image: localhost/yendor/adventure-service:0.2.0
          envFrom:
            - configMapRef: { name: yendor }
            - configMapRef: { name: yendor-database }
            - secretRef: { name: yendor-kafka, optional: true }
          env:
            - name: YENDOR_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: yendor, key: database-password } }
          resources:
            requests: { cpu: 250m, memory: 1536Mi }
            limits: { memory: 1536Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: adventure-service
spec:
  selector: { app.kubernetes.io/name: adventure-service }
  ports: [{ name: http, port: 8080, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: adventure-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: adventure-service }
