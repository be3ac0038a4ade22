apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../server
images:
  - {name: server, newName: paravent-gateway, newTag: dev}
labels:
  - pairs: {app.kubernetes.io/name: gateway}
    includeSelectors: true
patches:
  - path: gateway.yaml
  - target: {name: server}
    patch: '[{"op": "replace", "path": "/metadata/name", "value": "gateway"}]'
