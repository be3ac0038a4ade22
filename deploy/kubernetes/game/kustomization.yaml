# What the four rule services share.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../server
patches:
  - path: game.yaml
