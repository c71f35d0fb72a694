# Structure as in Rancher 2.15 (rancher/rancher, Apache-2.0).
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: dynamicschemas.management.cattle.io
spec:
  group: management.cattle.io
  names: {kind: DynamicSchema, listKind: DynamicSchemaList, plural: dynamicschemas, singular: dynamicschema}
  scope: Cluster
  versions:
    - name: v3
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A type in Rancher's own API, and for a node driver the source of its CRDs.
          type: object
          required: [spec]
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The type.
              type: object
              properties:
                resourceFields:
                  description: Its fields by name. Nothing else goes into a CRD.
                  type: object
                  additionalProperties: &field
                    description: One field.
                    type: object
                    properties:
                      type: {type: string, description: 'A scalar, array[T], map[T], reference[T] or the ID of another schema.'}
                      description: {type: string, description: What the field is for.}
                      default:
                        description: The type decides which one of these slots is read.
                        type: object
                        properties:
                          stringValue: {type: string, description: Read by string and password.}
                          intValue: {type: integer, description: Read by int.}
                          boolValue: {type: boolean, description: Read by boolean.}
                          stringSliceValue: {type: array, nullable: true, items: {type: string}, description: 'Read by array[string].'}
                      required: {type: boolean, description: A value must be present once defaults are filled in.}
                      nullable: {type: boolean, description: Admits null.}
                      create: {type: boolean, description: Rancher's API keeps the value on creation.}
                      update: {type: boolean, description: Rancher's API keeps the value on update.}
                      min: {type: integer, format: int64, description: The least number. Zero counts as unset.}
                      max: {type: integer, format: int64, description: The greatest number. Zero counts as unset.}
                      minLength: {type: integer, format: int64, description: The least length. Zero counts as unset.}
                      maxLength: {type: integer, format: int64, description: The greatest length. Zero counts as unset.}
                      options: {type: array, items: {type: string}, description: The values allowed.}
                      validChars: {type: string, description: The characters allowed.}
                      invalidChars: {type: string, description: The characters refused.}
                      unique: {type: boolean, description: Never read.}
                      dynamicField: {type: boolean, description: Rancher treats it as true whatever it holds.}
                schemaName: {type: string, description: The ID in Rancher's API. Without it that is the object's name.}
                embed: {type: boolean, description: Copies the fields into the type named by embedType.}
                embedType: {type: string, description: The ID of the type that receives the fields.}
                pluralName: {type: string, description: Shown in Rancher's API. It does not name a CRD.}
                resourceMethods: {type: array, items: {type: string}, description: HTTP methods shown for one object. Nothing serves them.}
                collectionMethods: {type: array, items: {type: string}, description: HTTP methods shown for a list. Nothing serves them.}
                resourceActions:
                  description: Actions shown for one object. Nothing serves them.
                  type: object
                  additionalProperties: &action
                    description: One action.
                    type: object
                    properties:
                      input: {type: string, description: The type that it takes.}
                      output: {type: string, description: The type that it returns.}
                collectionActions:
                  description: Actions shown for a list. Nothing serves them.
                  type: object
                  additionalProperties: *action
                collectionFilters:
                  description: Filters shown for a list, by field. Nothing serves them.
                  type: object
                  additionalProperties:
                    description: One filter.
                    type: object
                    properties:
                      modifiers: {type: array, items: {type: string}, description: Its operators.}
                collectionFields:
                  description: Never read.
                  type: object
                  additionalProperties: *field
                includeableLinks: {type: array, items: {type: string}, description: Never read.}
                dynamicSchemaVersion: {type: string, description: Rancher uses the resourceVersion in its place.}
            status:
              type: object
              properties:
                fake: {type: string}
