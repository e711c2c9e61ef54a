apiVersion: 1
providers:
  - name: Yendor
    folder: Yendor
    type: file
    options: { path: /etc/yendor/dashboards }
