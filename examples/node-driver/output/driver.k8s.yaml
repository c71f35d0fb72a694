apiVersion: management.cattle.io/v3
kind: DynamicSchema
metadata:
  annotations:
    cdk8s-rbac/field-origins: '{"sshPort":"FieldSet/ssh","sshUser":"FieldSet/ssh"}'
  labels:
    io.cattle.node_driver.name: acme
  name: acmeconfig
spec:
  resourceFields:
    apiToken:
      create: true
      type: password
      update: true
    backups:
      create: true
      type: boolean
      update: true
    imageURL:
      create: true
      description: The disk image to boot.
      type: string
      update: true
    region:
      create: true
      default:
        stringValue: eu-1
      options:
        - eu-1
        - us-1
      type: string
      update: true
    sshPort:
      create: true
      default:
        stringValue: "22"
      type: string
      update: true
      validChars: 0-9
    sshUser:
      create: true
      default:
        stringValue: ubuntu
      description: The user to log in as.
      type: string
      update: true
    tags:
      create: true
      type: array[string]
      update: true
---
apiVersion: management.cattle.io/v3
kind: DynamicSchema
metadata:
  annotations:
    cdk8s-rbac/field-origins: '{"apiToken":"DynamicSchema/acmeconfig"}'
  name: acmecredentialconfig
spec:
  resourceFields:
    apiToken:
      create: true
      required: true
      type: password
      update: true
---
apiVersion: management.cattle.io/v3
kind: DynamicSchema
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false,ServerSideApply=true
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/ssa: merge
  name: nodetemplateconfig
spec:
  embed: true
  embedType: nodeTemplate
  resourceFields:
    acmeConfig:
      create: true
      nullable: true
      type: acmeconfig
      update: true
---
apiVersion: management.cattle.io/v3
kind: DynamicSchema
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false,ServerSideApply=true
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/ssa: merge
  name: nodeconfig
spec:
  embed: true
  embedType: node
  resourceFields:
    acmeConfig:
      create: true
      nullable: true
      type: acmeconfig
---
apiVersion: management.cattle.io/v3
kind: DynamicSchema
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false,ServerSideApply=true
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/ssa: merge
  name: credentialconfig
spec:
  embed: true
  embedType: cloudCredential
  resourceFields:
    acmecredentialConfig:
      create: true
      nullable: true
      type: acmecredentialconfig
      update: true
