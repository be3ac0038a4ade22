# The services ask for no key, so only Paravent's own pods may reach them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: inside
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: paravent}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/part-of: paravent}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: gateway}
  ingress:
    - ports: [{port: 8080}, {port: 9090}]
