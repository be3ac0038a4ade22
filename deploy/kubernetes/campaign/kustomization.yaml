apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../server
images:
  - {name: server, newName: paravent-campaign, newTag: dev}
labels:
  - pairs: {app.kubernetes.io/name: campaign}
    includeSelectors: true
patches:
  - path: campaign.yaml
  - target: {name: server}
    patch: '[{"op": "replace", "path": "/metadata/name", "value": "campaign"}]'
