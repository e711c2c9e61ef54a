{{- if .Values.postgres.bundled }}
{{ include "yendor.part" (list $ "postgres" 999 "postgres" 5432) }}
          args: [-c, max_connections=200]
          env:
            - { name: PGDATA, value: /var/lib/postgresql/data/cluster }
            - { name: POSTGRES_DB, value: yendor }
            - { name: POSTGRES_USER, value: {{ .Values.postgres.user | quote }} }
            - name: POSTGRES_PASSWORD
              valueFrom: {{ include "yendor.fromSecret" .Values.postgres.password }}
          readinessProbe:
            exec: { command: [pg_isready, --host=127.0.0.1, {{ print "--username=" .Values.postgres.user | quote }}] }
            periodSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data }
{{- end }}
