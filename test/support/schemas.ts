// Small schemas and machine configs, for tests to vary.

export const schema = (name, resourceFields = {}, spec = {}, metadata = {}) => ({
  apiVersion: 'management.cattle.io/v3',
  kind: 'DynamicSchema',
  metadata: { name, ...metadata },
  spec: { resourceFields, ...spec },
});

export const keys = (...names) =>
  schema('nodetemplateconfig', Object.fromEntries(names.map((key) => [key, { type: key.toLowerCase() }])));

/** A registered driver's schema. */
export const driver = (fields, name = 'acme') => [keys(`${name}Config`), schema(`${name}config`, fields)];

export const machineConfig = (values, kind = 'AcmeConfig') => ({
  apiVersion: 'rke-machine-config.cattle.io/v1',
  kind,
  metadata: { name: 'pool', namespace: 'default' },
  ...values,
});

export const nodeDriver = (spec, name = 'acme') => ({
  apiVersion: 'management.cattle.io/v3',
  kind: 'NodeDriver',
  metadata: { name },
  spec: { displayName: name, ...spec },
});
