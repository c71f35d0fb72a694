# Structure as in the namespaced CRDs of disaster37/provider-rancher2 at 98a9a617 (Apache-2.0), which serve only
# v1alpha1. Of the status, only the observed fields are described. One list, so that the kinds can share anchors.
apiVersion: v1
kind: List
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: roletemplates.rancher.rancher2.m.contrib.crossplane.io
  spec:
    group: rancher.rancher2.m.contrib.crossplane.io
    names: {kind: RoleTemplate, listKind: RoleTemplateList, plural: roletemplates, singular: roletemplate}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A Rancher RoleTemplate that Crossplane manages.
          type: object
          required: [spec]
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              required: [forProvider]
              x-kubernetes-validations: &needsName
              - message: spec.forProvider.name is a required parameter
                rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.name) || (has(self.initProvider) && has(self.initProvider.name))"
              properties:
                forProvider:
                  description: The wanted state.
                  type: object
                  properties: &roleTemplate
                    name: {type: string, description: The name that the UI shows. Rancher picks the ID.}
                    description: {type: string, description: What the role is for.}
                    rules: &rules
                      type: array
                      items:
                        description: Allows some verbs on some resources or URLs.
                        type: object
                        properties:
                          verbs: {type: array, items: {type: string}}
                          apiGroups: {type: array, items: {type: string}}
                          resources: {type: array, items: {type: string}}
                          resourceNames: {type: array, items: {type: string}}
                          nonResourceUrls: {type: array, items: {type: string}}
                    context: {type: string, description: The kind of binding that may use it.}
                    roleTemplateIds: {type: array, items: {type: string}, description: IDs of the templates that it inherits.}
                    external: {type: boolean, description: Takes its rules from the ClusterRole named after its ID.}
                    externalRules: *rules
                    locked: {type: boolean, description: Refuses new bindings.}
                    hidden: {type: boolean, description: Leaves it out of the UI.}
                    administrative: {type: boolean, description: Has no effect in current releases.}
                    defaultRole: {type: boolean, description: Bound to whoever creates a cluster or a project.}
                    labels: &labels {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: granular, description: Labels of the object in Rancher.}
                    annotations: &annotations {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: granular, description: Annotations of the object in Rancher.}
                initProvider: {type: object, properties: *roleTemplate, description: Values that are set at creation only.}
                managementPolicies: &policies {type: array, default: ['*'], items: {type: string, enum: [Observe, Create, Update, Delete, LateInitialize, '*']}}
                providerConfigRef: &config {type: object, default: {kind: ClusterProviderConfig, name: default}, required: [kind, name], properties: {kind: {type: string}, name: {type: string}}}
                writeConnectionSecretToRef: &secret {type: object, required: [name], properties: {name: {type: string}}}
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                atProvider: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: *roleTemplate}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: globalroles.rancher.rancher2.m.contrib.crossplane.io
  spec:
    group: rancher.rancher2.m.contrib.crossplane.io
    names: {kind: GlobalRole, listKind: GlobalRoleList, plural: globalroles, singular: globalrole}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A Rancher GlobalRole that Crossplane manages.
          type: object
          required: [spec]
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              required: [forProvider]
              x-kubernetes-validations: *needsName
              properties:
                forProvider:
                  description: The wanted state.
                  type: object
                  properties: &globalRole
                    name: {type: string, description: The name that the UI shows. Rancher picks the ID.}
                    description: {type: string, description: What the role is for.}
                    rules: *rules
                    inheritedClusterRoles: {type: array, items: {type: string}, description: IDs of templates to bind in every downstream cluster.}
                    newUserDefault: {type: boolean, description: Bound to every new user.}
                    labels: *labels
                    annotations: *annotations
                initProvider: {type: object, properties: *globalRole, description: Values that are set at creation only.}
                managementPolicies: *policies
                providerConfigRef: *config
                writeConnectionSecretToRef: *secret
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                atProvider: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: *globalRole}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: globalrolebindings.rancher.rancher2.m.contrib.crossplane.io
  spec:
    group: rancher.rancher2.m.contrib.crossplane.io
    names: {kind: GlobalRoleBinding, listKind: GlobalRoleBindingList, plural: globalrolebindings, singular: globalrolebinding}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A Rancher GlobalRoleBinding that Crossplane manages.
          type: object
          required: [spec]
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              required: [forProvider]
              properties:
                forProvider:
                  description: The wanted state.
                  type: object
                  properties: &globalRoleBinding
                    name: {type: string, description: The name of the binding in Rancher.}
                    userId: {type: string, description: The name of a Rancher user.}
                    groupPrincipalId: {type: string, description: The principal ID of a group.}
                    globalRoleId: {type: string, description: The ID of the global role to give.}
                    globalRoleIdRef: &ref
                      description: Takes the ID from the managed resource of this name.
                      type: object
                      required: [name]
                      properties:
                        name: {type: string}
                        namespace: {type: string}
                        policy: &policy {type: object, properties: {resolution: {type: string, default: Required, enum: [Required, Optional]}, resolve: {type: string, enum: [Always, IfNotPresent]}}}
                    globalRoleIdSelector: &selector
                      description: Takes the ID from the first managed resource that matches.
                      type: object
                      properties:
                        matchLabels: {type: object, additionalProperties: {type: string}}
                        matchControllerRef: {type: boolean}
                        namespace: {type: string}
                        policy: *policy
                    labels: *labels
                    annotations: *annotations
                initProvider: {type: object, properties: *globalRoleBinding, description: Values that are set at creation only.}
                managementPolicies: *policies
                providerConfigRef: *config
                writeConnectionSecretToRef: *secret
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                atProvider: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: *globalRoleBinding}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusterroletemplatebindings.rancher.rancher2.m.contrib.crossplane.io
  spec:
    group: rancher.rancher2.m.contrib.crossplane.io
    names: {kind: ClusterRoleTemplateBinding, listKind: ClusterRoleTemplateBindingList, plural: clusterroletemplatebindings, singular: clusterroletemplatebinding}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A Rancher ClusterRoleTemplateBinding that Crossplane manages.
          type: object
          required: [spec]
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              required: [forProvider]
              x-kubernetes-validations: *needsName
              properties:
                forProvider:
                  description: The wanted state.
                  type: object
                  properties: &clusterRoleTemplateBinding
                    name: {type: string, description: The name of the binding in Rancher.}
                    userId: {type: string, description: The name of a Rancher user.}
                    groupPrincipalId: {type: string, description: The principal ID of a group.}
                    userPrincipalId: {type: string, description: The principal ID of a user.}
                    groupId: {type: string, description: The name of a group.}
                    roleTemplateId: {type: string, description: The ID of the template to give.}
                    roleTemplateIdRef: *ref
                    roleTemplateIdSelector: *selector
                    clusterId: {type: string, description: The ID of the cluster.}
                    clusterIdRef: *ref
                    clusterIdSelector: *selector
                    labels: *labels
                    annotations: *annotations
                initProvider: {type: object, properties: *clusterRoleTemplateBinding, description: Values that are set at creation only.}
                managementPolicies: *policies
                providerConfigRef: *config
                writeConnectionSecretToRef: *secret
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                atProvider: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: *clusterRoleTemplateBinding}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: projectroletemplatebindings.rbac.rancher2.m.contrib.crossplane.io
  spec:
    group: rbac.rancher2.m.contrib.crossplane.io
    names: {kind: ProjectRoleTemplateBinding, listKind: ProjectRoleTemplateBindingList, plural: projectroletemplatebindings, singular: projectroletemplatebinding}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: A Rancher ProjectRoleTemplateBinding that Crossplane manages.
          type: object
          required: [spec]
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              required: [forProvider]
              x-kubernetes-validations: *needsName
              properties:
                forProvider:
                  description: The wanted state.
                  type: object
                  properties: &projectRoleTemplateBinding
                    name: {type: string, description: The name of the binding in Rancher.}
                    userId: {type: string, description: The name of a Rancher user.}
                    groupPrincipalId: {type: string, description: The principal ID of a group.}
                    userPrincipalId: {type: string, description: The principal ID of a user.}
                    groupId: {type: string, description: The name of a group.}
                    roleTemplateId: {type: string, description: The ID of the template to give.}
                    roleTemplateIdRef: *ref
                    roleTemplateIdSelector: *selector
                    projectId: {type: string, description: The IDs of the cluster and the project joined by a colon.}
                    projectIdRef: *ref
                    projectIdSelector: *selector
                    labels: *labels
                    annotations: *annotations
                initProvider: {type: object, properties: *projectRoleTemplateBinding, description: Values that are set at creation only.}
                managementPolicies: *policies
                providerConfigRef: *config
                writeConnectionSecretToRef: *secret
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                atProvider: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: *projectRoleTemplateBinding}
