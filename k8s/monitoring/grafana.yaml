apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: grafana
spec:
  serviceName: grafana
  selector:
    matchLabels: { app.kubernetes.io/name: grafana }
  template:
    metadata:
      labels: { app.kubernetes.io/name: grafana }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 472
        runAsGroup: 472
        fsGroup: 472
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: grafana
          image: docker.io/grafana/grafana:13.1.3
          envFrom:
            - configMapRef: { name: grafana }
          env:
            - name: GF_SECURITY_ADMIN_PASSWORD
              valueFrom: { secretKeyRef: { name: yendor, key: grafana-password } }
          ports: [{ name: http, containerPort: 3000 }]
          readinessProbe:
            httpGet: { path: /api/health, port: http }
            periodSeconds: 5
          resources:
            requests: { cpu: 50m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /var/lib/grafana }
            - { name: grafana-datasources, mountPath: /etc/grafana/provisioning/datasources, readOnly: true }
            - { name: grafana-providers, mountPath: /etc/grafana/provisioning/dashboards, readOnly: true }
            - { name: grafana-dashboards, mountPath: /etc/yendor/dashboards, readOnly: true }
      volumes:
        - { name: grafana-datasources, configMap: { name: grafana-datasources } }
        - { name: grafana-providers, configMap: { name: grafana-providers } }
        - { name: grafana-dashboards, configMap: { name: grafana-dashboards } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 1Gi } }
---
apiVersion: v1
kind: Service
metadata:
  name: grafana
spec:
  selector: { app.kubernetes.io/name: grafana }
  ports: [{ name: http, port: 3000, targetPort: http }]
