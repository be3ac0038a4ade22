apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../game
images:
  - {name: server, newName: paravent-shadowrun, newTag: dev}
labels:
  - pairs: {app.kubernetes.io/name: shadowrun}
    includeSelectors: true
patches:
  - target: {name: server}
    patch: '[{"op": "replace", "path": "/metadata/name", "value": "shadowrun"}]'
