apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../game
images:
  - {name: server, newName: paravent-magic, newTag: dev}
labels:
  - pairs: {app.kubernetes.io/name: magic}
    includeSelectors: true
patches:
  - target: {name: server}
    patch: '[{"op": "replace", "path": "/metadata/name", "value": "magic"}]'
