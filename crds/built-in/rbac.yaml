# Kubernetes' own RBAC kinds, in CRD form so that one generator validates everything. Never imported or applied.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: roles.rbac.authorization.k8s.io
spec:
  group: rbac.authorization.k8s.io
  names: {kind: Role, listKind: RoleList, plural: roles, singular: role}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Rules for one namespace.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            rules:
              type: array
              items:
                type: object
                properties:
                  verbs: {type: array, items: {type: string}}
                  apiGroups: {type: array, items: {type: string}}
                  resources: {type: array, items: {type: string}}
                  resourceNames: {type: array, items: {type: string}}
                  nonResourceURLs: {type: array, items: {type: string}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterroles.rbac.authorization.k8s.io
spec:
  group: rbac.authorization.k8s.io
  names: {kind: ClusterRole, listKind: ClusterRoleList, plural: clusterroles, singular: clusterrole}
  scope: Cluster
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Rules for any namespace or the whole cluster.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            rules:
              type: array
              items:
                type: object
                properties:
                  verbs: {type: array, items: {type: string}}
                  apiGroups: {type: array, items: {type: string}}
                  resources: {type: array, items: {type: string}}
                  resourceNames: {type: array, items: {type: string}}
                  nonResourceURLs: {type: array, items: {type: string}}
            aggregationRule:
              type: object
              properties:
                clusterRoleSelectors:
                  type: array
                  items:
                    type: object
                    properties:
                      matchLabels: {type: object, additionalProperties: {type: string}}
                      matchExpressions:
                        type: array
                        items:
                          type: object
                          required: [key, operator]
                          properties:
                            key: {type: string}
                            operator: {type: string, enum: [In, NotIn, Exists, DoesNotExist]}
                            values: {type: array, items: {type: string}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rolebindings.rbac.authorization.k8s.io
spec:
  group: rbac.authorization.k8s.io
  names: {kind: RoleBinding, listKind: RoleBindingList, plural: rolebindings, singular: rolebinding}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Gives subjects a role in one namespace.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            roleRef:
              type: object
              required: [kind, name]
              properties: {apiGroup: {type: string}, kind: {type: string}, name: {type: string}}
            subjects:
              type: array
              items:
                type: object
                required: [kind, name]
                properties: {apiGroup: {type: string}, kind: {type: string}, name: {type: string}, namespace: {type: string}}
          required: [roleRef]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterrolebindings.rbac.authorization.k8s.io
spec:
  group: rbac.authorization.k8s.io
  names: {kind: ClusterRoleBinding, listKind: ClusterRoleBindingList, plural: clusterrolebindings, singular: clusterrolebinding}
  scope: Cluster
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Gives subjects a role in the whole cluster.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            roleRef:
              type: object
              required: [kind, name]
              properties: {apiGroup: {type: string}, kind: {type: string}, name: {type: string}}
            subjects:
              type: array
              items:
                type: object
                required: [kind, name]
                properties: {apiGroup: {type: string}, kind: {type: string}, name: {type: string}, namespace: {type: string}}
          required: [roleRef]
