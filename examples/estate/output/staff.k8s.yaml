apiVersion: management.cattle.io/v3
kind: GlobalRoleBinding
metadata:
  name: platform-engineer-e01f5057-ca02-95d0f33f14fd6517
globalRoleName: platform-engineer
groupPrincipalName: azuread_group://e01f5057-ca02-435e-92b1-d3f28ede0d7a
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-3b947fa9035bdf66
  namespace: c-m-ngq2cd9w
clusterName: c-m-ngq2cd9w
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-d05664849c2da58b
  namespace: c-m-fpxcvjcd
clusterName: c-m-fpxcvjcd
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-49e56bc6fbe62bff
  namespace: c-m-rrdkdwrc
clusterName: c-m-rrdkdwrc
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-e50f47b44f425aab
  namespace: c-m-9xfk22xc
clusterName: c-m-9xfk22xc
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-c06a73860847ca77
  namespace: c-m-xxqckcwg
clusterName: c-m-xxqckcwg
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-5aec99945f5c5a6c
  namespace: c-m-mrgwfxmw
clusterName: c-m-mrgwfxmw
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-530782a563fc9a61
  namespace: c-m-94hfxx2j
clusterName: c-m-94hfxx2j
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-e5286909e08e938b
  namespace: c-m-pfw5dxcz
clusterName: c-m-pfw5dxcz
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-74a27cd14cee60cd
  namespace: c-m-jt4wr7ns
clusterName: c-m-jt4wr7ns
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-8890d7fe7543301b
  namespace: c-m-xspmk8h5
clusterName: c-m-xspmk8h5
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-b78cf5bf0a027bab
  namespace: c-m-7kdxmvtn
clusterName: c-m-7kdxmvtn
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
  name: standard-auditor-b1fee08f-5712-6884651cadb4834f
  namespace: c-m-6smzdfvr
clusterName: c-m-6smzdfvr
groupPrincipalName: azuread_group://b1fee08f-5712-4242-9051-c1ccd17f9aca
roleTemplateName: standard-auditor
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
    serviceoperator.azure.com/credential-from: azure-dev
  name: acdd72a7-26e87555-5790-482e-b1fee08f-5712-5528cca05fb954a4
  namespace: access
spec:
  azureName: 47fb3abe-cc9a-5ddf-a1e1-202c04aafb25
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4
  principalId: b1fee08f-5712-4242-9051-c1ccd17f9aca
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-0a097c97-6bf4-4c69-b1fee08f-5712-14364412d31f8dee
  namespace: access
spec:
  azureName: f47893f5-b4e8-57a9-a5a0-1c5fa7a24a68
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2
  principalId: b1fee08f-5712-4242-9051-c1ccd17f9aca
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    cdk8s-rbac/reason: The yearly audit.
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-c3baea9e-13de-4f86-b1fee08f-5712-2366962fae022149
  namespace: access
spec:
  azureName: c8888167-da67-50c7-b12b-e5ce4197a55d
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4
  principalId: b1fee08f-5712-4242-9051-c1ccd17f9aca
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
