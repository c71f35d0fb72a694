apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: RoleTemplate
metadata:
  name: standard-auditor
  namespace: access-stage
spec:
  forProvider:
    administrative: false
    context: cluster
    defaultRole: false
    description: Reads workloads, RBAC and admission policy, but no secrets or logs.
    external: false
    hidden: false
    locked: false
    name: standard-auditor
    rules:
      - apiGroups:
          - ""
        resources:
          - configmaps
          - services
          - persistentvolumeclaims
          - serviceaccounts
          - pods
          - endpoints
          - events
          - limitranges
          - resourcequotas
          - namespaces
          - nodes
          - persistentvolumes
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - apps
        resources:
          - deployments
          - statefulsets
          - daemonsets
          - replicasets
          - controllerrevisions
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - batch
        resources:
          - jobs
          - cronjobs
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - autoscaling
        resources:
          - horizontalpodautoscalers
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - networking.k8s.io
        resources:
          - ingresses
          - networkpolicies
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - policy
        resources:
          - poddisruptionbudgets
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - discovery.k8s.io
        resources:
          - endpointslices
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - events.k8s.io
        resources:
          - events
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
      - apiGroups:
          - rbac.authorization.k8s.io
        resources:
          - roles
          - rolebindings
          - clusterroles
          - clusterrolebindings
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - apiextensions.k8s.io
        resources:
          - customresourcedefinitions
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - admissionregistration.k8s.io
        resources:
          - mutatingwebhookconfigurations
          - validatingwebhookconfigurations
          - validatingadmissionpolicies
          - validatingadmissionpolicybindings
        verbs:
          - get
          - list
          - watch
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-stage
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: RoleTemplate
metadata:
  name: pod-restarter
  namespace: access-stage
spec:
  forProvider:
    administrative: false
    context: cluster
    defaultRole: false
    external: false
    hidden: false
    locked: false
    name: pod-restarter
    rules:
      - apiGroups:
          - ""
        resources:
          - pods
        verbs:
          - list
          - delete
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-stage
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: ClusterRoleTemplateBinding
metadata:
  name: standard-auditor-audit-358519ecdd090796
  namespace: access-stage
spec:
  forProvider:
    clusterId: c-m-4hv8nb2t
    groupPrincipalId: okta_group://Audit
    name: standard-auditor-audit-358519ecdd090796
    roleTemplateIdRef:
      name: standard-auditor
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-stage
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: ClusterRoleTemplateBinding
metadata:
  name: pod-restarter-testers-f3500c474bb51d8c
  namespace: access-stage
spec:
  forProvider:
    clusterId: c-m-4hv8nb2t
    groupPrincipalId: okta_group://Testers
    name: pod-restarter-testers-f3500c474bb51d8c
    roleTemplateIdRef:
      name: pod-restarter
  providerConfigRef:
    kind: ClusterProviderConfig
    name: rancher-stage
