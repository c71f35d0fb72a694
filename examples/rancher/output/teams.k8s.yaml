apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: payments
  namespace: c-m-4hv8nb2t
spec:
  clusterName: c-m-4hv8nb2t
  displayName: Payments
  namespaceDefaultResourceQuota:
    limit:
      limitsCpu: "4"
      limitsMemory: 8Gi
  resourceQuota:
    limit:
      limitsCpu: "16"
      limitsMemory: 32Gi
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: app-developer-3f6c1d52-8a47-6933db577a3dd58d
  namespace: c-m-4hv8nb2t-payments
groupPrincipalName: azuread_group://3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14
projectName: c-m-4hv8nb2t:payments
roleTemplateName: app-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: app-on-call-3f6c1d52-8a47-88aa6d6f92467aeb
  namespace: p-x5t2w
groupPrincipalName: azuread_group://3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14
projectName: c-m-7k2qx9fd:p-x5t2w
roleTemplateName: app-on-call
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  name: capacity-viewer-3f6c1d52-8a47-cf9fd0276b3e9a28
  namespace: c-m-4hv8nb2t
clusterName: c-m-4hv8nb2t
groupPrincipalName: azuread_group://3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14
roleTemplateName: capacity-viewer
---
apiVersion: management.cattle.io/v3
kind: GlobalRoleBinding
metadata:
  name: platform-viewer-9b2e7c40-15d3-22a5beebfc5f0681
globalRoleName: platform-viewer
groupPrincipalName: azuread_group://9b2e7c40-15d3-4a6f-8e09-71c4d2a5b3f8
