# Kubernetes' ObjectMeta. A CRD leaves `metadata` open, and the API server then checks it against this.
type: object
properties:
  name: {type: string}
  generateName: {type: string}
  namespace: {type: string}
  labels: {type: object, additionalProperties: {type: string}}
  annotations: {type: object, additionalProperties: {type: string}}
  finalizers: {type: array, items: {type: string}}
  ownerReferences:
    type: array
    items:
      type: object
      required: [apiVersion, kind, name, uid]
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        name: {type: string}
        uid: {type: string}
        controller: {type: boolean}
        blockOwnerDeletion: {type: boolean}
  uid: {type: string}
  resourceVersion: {type: string}
  generation: {type: integer}
  selfLink: {type: string}
  creationTimestamp: {type: string}
  deletionTimestamp: {type: string}
  deletionGracePeriodSeconds: {type: integer}
  managedFields: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}
