# What all the services' Deployments have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  template:
    metadata:
      labels:
        app.kubernetes.io/part-of: yendor
    spec:
      automountServiceAccountToken: false
      # A Service named kafka would otherwise set KAFKA_PORT, which the Kafka client takes for a setting.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/part-of: yendor } }
          matchLabelKeys: [pod-template-hash]
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/part-of: yendor } }
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: service
          imagePullPolicy: IfNotPresent
          ports:
            - { name: http, containerPort: 8080 }
            - { name: management, containerPort: 9000 }
          env:
            - name: YENDOR_SECURITY_SECRET
              valueFrom: { secretKeyRef: { name: yendor, key: gateway-secret } }
          # A service waits for its database before it listens, so the first probe is patient.
          startupProbe:
            httpGet: { path: /q/health/live, port: management }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /q/health/live, port: management }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /q/health/ready, port: management }
            periodSeconds: 5
            timeoutSeconds: 5
          # Goes on serving until the Service has stopped sending requests here.
          lifecycle:
            preStop: { sleep: { seconds: 5 } }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 8Gi }
