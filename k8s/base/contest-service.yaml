apiVersion: apps/v1
kind: Deployment
metadata:
  name: contest-service
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: contest-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: contest-service, app.kubernetes.io/component: api }
    spec:
      containers:
        - name: service
          image: localhost/yendor/contest-service:0.2.0
          envFrom:
            - configMapRef: { name: yendor }
            - configMapRef: { name: yendor-database }
            - secretRef: { name: yendor-kafka, optional: true }
          env:
            - name: YENDOR_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: yendor, key: database-password } }
            - { name: YENDOR_SERVICES_ADVENTURE, value: "http://adventure-service:8080" }
            - { name: YENDOR_SERVICES_ROGUE, value: "http://rogue-service:8080" }
            - { name: YENDOR_SERVICES_RENDER, value: "http://render-service:8080" }
          resources:
            requests: { cpu: 250m, memory: 768Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: contest-service
spec:
  selector: { app.kubernetes.io/name: contest-service }
  ports: [{ name: http, port: 8080, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: contest-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: contest-service }
