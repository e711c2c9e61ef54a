apiVersion: apps/v1
kind: Deployment
metadata:
  name: render-worker
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels: { app.kubernetes.io/name: render-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/name: render-worker, app.kubernetes.io/component: worker }
    spec:
      containers:
        - name: service
          image: localhost/yendor/render-service:0.2.0
          envFrom:
            - configMapRef: { name: yendor }
            - configMapRef: { name: yendor-s3 }
            - secretRef: { name: yendor-kafka, optional: true }
          env:
            - { name: YENDOR_RENDER_ROLE, value: worker }
            - { name: YENDOR_RENDER_WORKER_THREADS, value: "2" }
            - name: YENDOR_S3_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: yendor, key: s3-access-key } }
            - name: YENDOR_S3_SECRET_KEY
              valueFrom: { secretKeyRef: { name: yendor, key: s3-secret-key } }
          resources:
            requests: { cpu: "2", memory: 1536Mi }
            limits: { memory: 1536Mi }
---
# For clusters without KEDA; the keda component replaces it.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: render-worker
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: render-worker }
  minReplicas: 1
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 60 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: render-worker
spec:
  maxUnavailable: 50%
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: render-worker }
