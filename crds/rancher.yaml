# Structure as in Rancher 2.15 (rancher/rancher, Apache-2.0). The status that controllers write is left open.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: roletemplates.management.cattle.io
spec:
  group: management.cattle.io
  names: {kind: RoleTemplate, listKind: RoleTemplateList, plural: roletemplates, singular: roletemplate}
  scope: Cluster
  versions:
    - name: v3
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A set of rules that can be bound in a cluster or a project.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            displayName: {type: string, description: The name that the UI shows.}
            description: {type: string, description: What the role is for.}
            context: {type: string, enum: [project, cluster, ''], description: The kind of binding that may use it.}
            rules:
              description: What the role allows.
              type: array
              items: &rule
                description: Allows some verbs on some resources or URLs.
                type: object
                required: [verbs]
                properties:
                  verbs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: The operations allowed.}
                  apiGroups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: Groups of the resources. The core group is the empty string.}
                  resources: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: Plural resource names with an optional subresource.}
                  resourceNames: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: Limits the rule to these objects.}
                  nonResourceURLs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: Paths that are not resources.}
            roleTemplateNames: {type: array, items: {type: string}, description: Templates whose rules it inherits.}
            external: {type: boolean, description: Takes its rules from the ClusterRole of the same name.}
            externalRules:
              description: Describes that ClusterRole for the escalation check.
              type: array
              items: *rule
            locked: {type: boolean, description: Refuses new bindings.}
            hidden: {type: boolean, description: Leaves it out of the UI.}
            builtin: {type: boolean, description: Set by Rancher on its own roles.}
            administrative: {type: boolean, description: Has no effect in current releases.}
            clusterCreatorDefault: {type: boolean, description: Bound to whoever creates a cluster.}
            projectCreatorDefault: {type: boolean, description: Bound to whoever creates a project.}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: globalroles.management.cattle.io
spec:
  group: management.cattle.io
  names: {kind: GlobalRole, listKind: GlobalRoleList, plural: globalroles, singular: globalrole}
  scope: Cluster
  versions:
    - name: v3
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: Rights in Rancher itself and in every cluster that it manages.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
            displayName: {type: string, description: The name that the UI shows.}
            description: {type: string, description: What the role is for.}
            rules:
              description: Rules for the whole local cluster.
              type: array
              items: &rule
                description: Allows some verbs on some resources or URLs.
                type: object
                required: [verbs]
                properties:
                  verbs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: The operations allowed.}
                  apiGroups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: Groups of the resources. The core group is the empty string.}
                  resources: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: Plural resource names with an optional subresource.}
                  resourceNames: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: Limits the rule to these objects.}
                  nonResourceURLs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, description: Paths that are not resources.}
            namespacedRules:
              description: Rules by namespace of the local cluster.
              type: object
              additionalProperties: {type: array, items: *rule}
            inheritedClusterRoles: {type: array, items: {type: string}, description: Cluster templates bound in every downstream cluster.}
            inheritedNamespacedRules:
              description: Rules by namespace of every downstream cluster.
              type: object
              additionalProperties: {type: array, items: *rule}
            inheritedFleetWorkspacePermissions:
              description: Rights in every Fleet workspace except fleet-local.
              type: object
              properties:
                resourceRules:
                  description: Rules for the namespace of each workspace.
                  type: array
                  items: *rule
                workspaceVerbs: {type: array, items: {type: string}, description: Verbs on the workspace objects.}
            newUserDefault: {type: boolean, description: Bound to users created from now on.}
            builtin: {type: boolean, description: Set by Rancher on its own roles.}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: projects.management.cattle.io
spec:
  group: management.cattle.io
  names: {kind: Project, listKind: ProjectList, plural: projects, singular: project}
  scope: Namespaced
  versions:
    - name: v3
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A group of namespaces in one cluster.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
            spec:
              type: object
              required: [clusterName, displayName]
              properties:
                clusterName: {type: string, description: ID of the cluster. Equals the namespace.}
                displayName: {type: string, description: The name that the UI shows.}
                description: {type: string, description: What the project is for.}
                resourceQuota:
                  description: Limits for all namespaces together.
                  type: object
                  properties:
                    limit: &quota
                      description: Kubernetes quantities by resource.
                      type: object
                      properties:
                        configMaps: {type: string}
                        limitsCpu: {type: string}
                        limitsMemory: {type: string}
                        persistentVolumeClaims: {type: string}
                        pods: {type: string}
                        replicationControllers: {type: string}
                        requestsCpu: {type: string}
                        requestsMemory: {type: string}
                        requestsStorage: {type: string}
                        secrets: {type: string}
                        services: {type: string}
                        servicesLoadBalancers: {type: string}
                        servicesNodePorts: {type: string}
                        extended: {type: object, additionalProperties: {type: string}}
                    usedLimit: *quota
                namespaceDefaultResourceQuota:
                  description: Limits for each namespace that states none.
                  type: object
                  properties:
                    limit: *quota
                containerDefaultResourceLimit:
                  description: Requests and limits for containers that state none.
                  type: object
                  properties:
                    limitsCpu: {type: string}
                    limitsMemory: {type: string}
                    requestsCpu: {type: string}
                    requestsMemory: {type: string}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: globalrolebindings.management.cattle.io
spec:
  group: management.cattle.io
  names: {kind: GlobalRoleBinding, listKind: GlobalRoleBindingList, plural: globalrolebindings, singular: globalrolebinding}
  scope: Cluster
  versions:
    - name: v3
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: Gives one user or group a global role.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
            globalRoleName: {type: string, description: The role to give.}
            userName: {type: string, description: Name of a Rancher User object.}
            userPrincipalName: {type: string, description: A user as the identity provider knows them.}
            groupPrincipalName: {type: string, description: A group as the identity provider knows it.}
          required: [globalRoleName]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterroletemplatebindings.management.cattle.io
spec:
  group: management.cattle.io
  names: {kind: ClusterRoleTemplateBinding, listKind: ClusterRoleTemplateBindingList, plural: clusterroletemplatebindings, singular: clusterroletemplatebinding}
  scope: Namespaced
  versions:
    - name: v3
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: Gives one user or group a role in a cluster.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
            clusterName: {type: string, description: ID of the cluster. Equals the namespace.}
            roleTemplateName: {type: string, description: The cluster template to give.}
            userName: {type: string, description: Name of a Rancher User object.}
            userPrincipalName: {type: string, description: A user as the identity provider knows them.}
            groupName: {type: string, description: Name of a local Rancher group.}
            groupPrincipalName: {type: string, description: A group as the identity provider knows it.}
          required: [clusterName, roleTemplateName]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: projectroletemplatebindings.management.cattle.io
spec:
  group: management.cattle.io
  names: {kind: ProjectRoleTemplateBinding, listKind: ProjectRoleTemplateBindingList, plural: projectroletemplatebindings, singular: projectroletemplatebinding}
  scope: Namespaced
  versions:
    - name: v3
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Gives one user or group a role in a project.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            projectName: {type: string, description: Cluster ID and project ID joined by a colon.}
            roleTemplateName: {type: string, description: The project template to give.}
            userName: {type: string, description: Name of a Rancher User object.}
            userPrincipalName: {type: string, description: A user as the identity provider knows them.}
            groupName: {type: string, description: Name of a local Rancher group.}
            groupPrincipalName: {type: string, description: A group as the identity provider knows it.}
            serviceAccount: {type: string, description: Deprecated. Namespace and name joined by a colon.}
          required: [projectName, roleTemplateName]
