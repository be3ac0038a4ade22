apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: paravent
labels:
  - pairs: {app.kubernetes.io/part-of: paravent}
    includeTemplates: true
resources:
  - namespace.yaml
  - network-policy.yaml
  - gateway
  - astrogation
  - campaign
  - magic
  - mounted
  - shadowrun
# The rule packs of every game: list your files under `files`.
configMapGenerator:
  - name: packs
