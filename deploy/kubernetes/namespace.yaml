apiVersion: v1
kind: Namespace
metadata:
  name: paravent
  labels:
    pod-security.kubernetes.io/enforce: restricted
