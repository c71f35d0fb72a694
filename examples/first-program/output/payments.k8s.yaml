apiVersion: management.cattle.io/v3
kind: RoleTemplate
metadata:
  name: viewer
context: project
displayName: viewer
roleTemplateNames:
  - workloads-view
rules:
  - apiGroups:
      - cert-manager.io
    resources:
      - certificates
    verbs:
      - get
      - list
      - watch
---
apiVersion: management.cattle.io/v3
kind: RoleTemplate
metadata:
  name: developer
context: project
displayName: developer
roleTemplateNames:
  - viewer
rules:
  - apiGroups:
      - apps
    resources:
      - deployments
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
  - apiGroups:
      - ""
    resources:
      - configmaps
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - app-config
    resources:
      - secrets
    verbs:
      - get
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: payments
  namespace: c-m-7k2qx9fd
spec:
  clusterName: c-m-7k2qx9fd
  displayName: payments
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: developer-3f6c1d52-8a47-e21289ea05d8ceff
  namespace: c-m-7k2qx9fd-payments
groupPrincipalName: azuread_group://3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14
projectName: c-m-7k2qx9fd:payments
roleTemplateName: developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  name: acdd72a7-rg-payments-3f6c1d52-8a47-cc4d5b79d8f7d348
  namespace: access
spec:
  azureName: 8572d88e-9bfb-5fb1-8072-8cfae6778a76
  owner:
    armId: /subscriptions/3f1c9a52-7d04-4b6e-9a18-c2e5b7d04f61/resourceGroups/rg-payments
  principalId: 3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
