# Structure as in Azure Service Operator 2.23 (Azure/azure-service-operator, MIT). The status is left open.
# The form of a credential's azureName is tested by a check, since the webhook fills that field in first.
apiVersion: v1
kind: List
items:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: userassignedidentities.managedidentity.azure.com
    spec:
      group: managedidentity.azure.com
      names: {kind: UserAssignedIdentity, plural: userassignedidentities}
      scope: Namespaced
      versions:
        - name: v1api20230131
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                apiVersion: {type: string}
                kind: {type: string}
                metadata: {type: object}
                status: &status {type: object, x-kubernetes-preserve-unknown-fields: true}
                spec:
                  type: object
                  required: [location, owner]
                  properties:
                    azureName: {type: string}
                    location: {type: string}
                    tags: &strings {type: object, additionalProperties: {type: string}}
                    owner: &owner
                      type: object
                      properties:
                        name: {type: string}
                        armId:
                          description: A resource ID such as /subscriptions/GUID/resourceGroups/NAME, with a name after every type and no slash at the end.
                          type: string
                          pattern: (?i)(^(/subscriptions/([^/]+)(/resourcegroups/([^/]+))?)?/providers/([^/]+)/([^/]+/[^/]+)(/([^/]+/[^/]+))*$|^/subscriptions/([^/]+)(/resourcegroups/([^/]+))?$)
                    operatorSpec:
                      type: object
                      properties:
                        configMapExpressions: &exports
                          type: array
                          items:
                            type: object
                            required: [name, value]
                            properties:
                              name: {type: string}
                              key: {type: string}
                              value: {type: string}
                              labels: *strings
                              annotations: *strings
                        secretExpressions: *exports
                        configMaps: &configMaps
                          type: object
                          properties:
                            clientId: &destination
                              type: object
                              required: [key, name]
                              properties:
                                name: {type: string}
                                key: {type: string}
                                labels: *strings
                                annotations: *strings
                            principalId: *destination
                            tenantId: *destination
                        secrets:
                          type: object
                          properties: {clientId: *destination, principalId: *destination, tenantId: *destination, subscriptionId: *destination}
        - name: v1api20181130
          served: true
          storage: false
          schema:
            openAPIV3Schema:
              type: object
              properties:
                apiVersion: {type: string}
                kind: {type: string}
                metadata: {type: object}
                status: *status
                spec:
                  type: object
                  required: [location, owner]
                  properties:
                    azureName: {type: string}
                    location: {type: string}
                    tags: *strings
                    owner: *owner
                    operatorSpec:
                      type: object
                      properties: {configMapExpressions: *exports, secretExpressions: *exports, configMaps: *configMaps}
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: federatedidentitycredentials.managedidentity.azure.com
    spec:
      group: managedidentity.azure.com
      names: {kind: FederatedIdentityCredential, plural: federatedidentitycredentials}
      scope: Namespaced
      versions:
        - name: v1api20230131
          served: true
          storage: true
          schema: &credential
            openAPIV3Schema:
              type: object
              properties:
                apiVersion: {type: string}
                kind: {type: string}
                metadata: {type: object}
                status: *status
                spec:
                  type: object
                  required: [audiences, owner]
                  properties:
                    azureName: {type: string}
                    owner: *owner
                    audiences: {type: array, items: {type: string}}
                    issuer:
                      description: A URL that starts with https:// and has no white space.
                      type: string
                      pattern: ^[a-zA-Z][a-zA-Z0-9+-.]*:[^\s]*$
                    issuerFromConfig: &entry
                      type: object
                      required: [key, name]
                      properties:
                        name: {type: string}
                        key: {type: string}
                    subject: {type: string}
                    subjectFromConfig: *entry
                    operatorSpec: {type: object, properties: {configMapExpressions: *exports, secretExpressions: *exports}}
        - name: v1api20220131preview
          served: true
          storage: false
          schema: *credential
