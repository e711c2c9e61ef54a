apiVersion: apps/v1
kind: Deployment
metadata:
  name: render-service
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: render-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: render-service, app.kubernetes.io/component: api }
    spec:
      containers:
        - name: service
          image: localhost/yendor/render-service:0.2.0
          envFrom:
            - configMapRef: { name: yendor }
            - configMapRef: { name: yendor-database }
            - configMapRef: { name: yendor-s3 }
            - secretRef: { name: yendor-kafka, optional: true }
          env:
            - { name: YENDOR_RENDER_ROLE, value: coordinator }
            - name: YENDOR_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: yendor, key: database-password } }
            - name: YENDOR_S3_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: yendor, key: s3-access-key } }
            - name: YENDOR_S3_SECRET_KEY
              valueFrom: { secretKeyRef: { name: yendor, key: s3-secret-key } }
          resources:
            requests: { cpu: 500m, memory: 1536Mi }
            limits: { memory: 1536Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: render-service
spec:
  selector: { app.kubernetes.io/name: render-service }
  ports: [{ name: http, port: 8080, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: render-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: render-service }
