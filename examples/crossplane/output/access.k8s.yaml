apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: RoleTemplate
metadata:
  name: app-viewer
  namespace: platform
spec:
  forProvider:
    administrative: false
    context: project
    defaultRole: false
    external: false
    hidden: false
    locked: false
    name: App viewer
    roleTemplateIds:
      - workloads-view
    rules:
      - apiGroups:
          - ""
        resources:
          - configmaps
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - cert-manager.io
        resources:
          - certificates
        verbs:
          - get
          - list
          - watch
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-prod
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: RoleTemplate
metadata:
  name: app-developer
  namespace: platform
spec:
  forProvider:
    administrative: false
    context: project
    defaultRole: false
    external: false
    hidden: false
    locked: false
    name: App developer
    roleTemplateIds:
      - workloads-view
    rules:
      - verbs:
          - get
          - list
          - watch
        apiGroups:
          - ""
        resources:
          - configmaps
      - verbs:
          - create
          - delete
          - get
          - list
          - patch
          - update
          - watch
        apiGroups:
          - apps
        resources:
          - deployments
      - verbs:
          - create
          - delete
          - get
          - list
          - patch
          - update
          - watch
        apiGroups:
          - batch
        resources:
          - jobs
      - verbs:
          - get
          - list
          - watch
        apiGroups:
          - cert-manager.io
        resources:
          - certificates
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-prod
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: RoleTemplate
metadata:
  annotations:
    crossplane.io/external-name: rt-8x2kq
  name: capacity-viewer
  namespace: platform
spec:
  forProvider:
    administrative: false
    context: cluster
    defaultRole: false
    external: false
    hidden: false
    locked: false
    name: Capacity viewer
    rules:
      - apiGroups:
          - ""
        resources:
          - nodes
        verbs:
          - get
          - list
          - watch
      - nonResourceUrls:
          - /metrics
        verbs:
          - get
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-prod
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: GlobalRole
metadata:
  name: platform-viewer
  namespace: platform
spec:
  forProvider:
    inheritedClusterRoles:
      - rt-8x2kq
    name: Platform viewer
    newUserDefault: false
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-prod
---
apiVersion: rbac.rancher2.m.contrib.crossplane.io/v1
kind: ProjectRoleTemplateBinding
metadata:
  name: app-developer-3f6c1d52-8a47-f4764cd1fd772a23
  namespace: platform
spec:
  forProvider:
    groupPrincipalId: azuread_group://3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14
    name: app-developer-3f6c1d52-8a47-f4764cd1fd772a23
    projectId: c-m-7k2qx9fd:p-x5t2w
    roleTemplateIdRef:
      name: app-developer
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-prod
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: ClusterRoleTemplateBinding
metadata:
  name: capacity-viewer-3f6c1d52-8a47-4c682b2f038a6e27
  namespace: platform
spec:
  forProvider:
    clusterId: c-m-7k2qx9fd
    groupPrincipalId: azuread_group://3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14
    name: capacity-viewer-3f6c1d52-8a47-4c682b2f038a6e27
    roleTemplateIdRef:
      name: capacity-viewer
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-prod
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: GlobalRoleBinding
metadata:
  name: platform-viewer-9b2e7c40-15d3-18277890851aa77f
  namespace: platform
spec:
  forProvider:
    globalRoleIdRef:
      name: platform-viewer
    groupPrincipalId: azuread_group://9b2e7c40-15d3-4a6f-8e09-71c4d2a5b3f8
    name: platform-viewer-9b2e7c40-15d3-18277890851aa77f
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-prod
