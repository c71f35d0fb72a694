apiVersion: management.cattle.io/v3
kind: RoleTemplate
metadata:
  name: app-viewer
context: project
displayName: App viewer
roleTemplateNames:
  - workloads-view
  - services-view
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
      - events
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
---
apiVersion: management.cattle.io/v3
kind: RoleTemplate
metadata:
  name: app-on-call
context: project
displayName: App on-call
roleTemplateNames:
  - workloads-view
  - services-view
rules:
  - verbs:
      - get
      - list
      - watch
    apiGroups:
      - ""
    resources:
      - configmaps
      - events
  - verbs:
      - patch
    apiGroups:
      - apps
    resources:
      - deployments/scale
  - verbs:
      - get
      - list
      - watch
    apiGroups:
      - cert-manager.io
    resources:
      - certificates
---
apiVersion: management.cattle.io/v3
kind: RoleTemplate
metadata:
  name: capacity-viewer
context: cluster
displayName: Capacity viewer
rules:
  - apiGroups:
      - ""
    resources:
      - nodes
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - storage.k8s.io
    resources:
      - storageclasses
    verbs:
      - get
      - list
      - watch
  - nonResourceURLs:
      - /metrics
    verbs:
      - get
---
apiVersion: management.cattle.io/v3
kind: RoleTemplate
metadata:
  name: app-developer
context: project
displayName: App developer
roleTemplateNames:
  - app-viewer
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
      - batch
    resources:
      - jobs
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
kind: GlobalRole
metadata:
  name: platform-viewer
displayName: Platform viewer
inheritedClusterRoles:
  - capacity-viewer
namespacedRules:
  fleet-default:
    - apiGroups:
        - fleet.cattle.io
      resources:
        - gitrepos
      verbs:
        - get
        - list
        - watch
