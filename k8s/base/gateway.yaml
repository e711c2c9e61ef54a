apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gateway, app.kubernetes.io/component: gateway }
    spec:
      containers:
        - name: service
          image: localhost/yendor/gateway:0.2.0
          envFrom:
            - configMapRef: { name: yendor }
            - secretRef: { name: yendor-kafka, optional: true }
          env:
            - { name: YENDOR_SECURITY_KEYS_FILE, value: /etc/yendor/keys }
            - { name: YENDOR_SERVICES_ADVENTURE, value: "http://adventure-service:8080" }
            - { name: YENDOR_SERVICES_ROGUE, value: "http://rogue-service:8080" }
            - { name: YENDOR_SERVICES_INTCODE, value: "http://intcode-service:8080" }
            - { name: YENDOR_SERVICES_CONTEST, value: "http://contest-service:8080" }
            - { name: YENDOR_SERVICES_RENDER, value: "http://render-service:8080" }
          resources:
            requests: { cpu: 250m, memory: 768Mi }
            limits: { memory: 768Mi }
          volumeMounts:
            - { name: keys, mountPath: /etc/yendor, readOnly: true }
      volumes:
        - name: keys
          secret: { secretName: yendor-keys }
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 8080, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
