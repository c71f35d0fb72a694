language: typescript
app: tsx examples/rancher/main.ts
output: dist/synth
imports:
  - crds/rancher.yaml
  - crds/azure.yaml
  - crds/crossplane/namespaced.yaml
  - schemas:=crds/dynamic-schema.yaml
