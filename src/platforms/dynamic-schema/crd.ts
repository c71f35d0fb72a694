import { compareText, perObject } from '../../model/support/collections';
import { JsonObject, segmentsOf } from '../../model/support/json';
import { hasPlaceholder } from '../../model/support/text';
import type { Driver } from './drivers';
import { MAX_TYPE_DEPTH, parseType, Property, propertyOf, TEXT } from './field-types';
import { fieldsOf, MACHINE_CONFIG_GROUP, MACHINE_CONFIG_VERSION, Schema } from './kinds';

/** Every object has these, so a field of the same name is left out of the machine config. */
export const HEADER_FIELDS: readonly string[] = ['apiVersion', 'kind', 'metadata'];
/** Rancher puts its own in their place before it generates anything. */
export const REPLACED_FIELDS: readonly string[] = ['common', 'providerID'];

const TAINT: Property = { type: 'object', properties: { effect: TEXT, key: TEXT, timeAdded: TEXT, value: TEXT } };
const COMMON: Property = {
  type: 'object',
  properties: {
    cloudCredentialSecretName: TEXT,
    labels: { type: 'object', nullable: true, additionalProperties: TEXT },
    taints: { type: 'array', nullable: true, items: TAINT },
  },
};

/** The fields of a machine config. */
export interface ConfigShape {
  /** Sorted by name. */
  readonly properties: ReadonlyMap<string, Property>;
  readonly required: readonly string[];
  /** Declared, but with rules that cannot be read. They are not among `properties`. */
  readonly unreadable: ReadonlySet<string>;
}

/** The fields that are malformed, nested past the limit, or have a placeholder in their rules. */
export const unreadableFields = perObject((schema: Schema): ReadonlySet<string> => {
  const malformed = schema.shapeProblems
    .map(({ field }) => segmentsOf(field))
    .filter((path) => path.length > 2 && path[0] === 'spec' && path[1] === 'resourceFields')
    .map((path) => path[2]);
  const unknown = fieldsOf(schema).filter(
    ([name, { type, validChars, invalidChars, options = [] }]) =>
      [name, type, validChars, invalidChars, ...options].some(hasPlaceholder) ||
      parseType(type).containers.length > MAX_TYPE_DEPTH,
  );
  return new Set([...malformed, ...unknown.map(([name]) => name)]);
});

export const configShapeOf = perObject((driver: Driver): ConfigShape => {
  const unknown = unreadableFields(driver.schema);
  const properties = new Map<string, Property>();
  const required: string[] = [];
  if (driver.name === 'vmwarevsphere') properties.set('common', COMMON).set('providerID', TEXT).set('os', TEXT);
  for (const [name, field] of fieldsOf(driver.schema)) {
    const isLeftOut = HEADER_FIELDS.includes(name) || REPLACED_FIELDS.includes(name) || unknown.has(name);
    const property = isLeftOut ? undefined : propertyOf(field);
    if (!property) continue;
    properties.set(name, property);
    if (field.required) required.push(name);
  }
  return {
    properties: new Map([...properties].sort(([left], [right]) => compareText(left, right))),
    required: required.sort(compareText),
    unreadable: unknown,
  };
});

/** The machine-config CRD as Rancher generates it, without Rancher's own descriptions. */
export function configCrdOf(driver: Driver): JsonObject {
  const { properties, required } = configShapeOf(driver);
  const singular = driver.kind.toLowerCase();
  const root: Property = {
    type: 'object',
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: {
      name: `${singular}s.${MACHINE_CONFIG_GROUP}`,
      labels: {
        'auth.cattle.io/cluster-indexed': 'true',
        'cluster.x-k8s.io/v1beta1': MACHINE_CONFIG_VERSION,
        'cluster.x-k8s.io/v1beta2': MACHINE_CONFIG_VERSION,
      },
    },
    spec: {
      group: MACHINE_CONFIG_GROUP,
      names: { kind: driver.kind, plural: `${singular}s`, singular },
      scope: 'Namespaced',
      versions: [
        {
          name: MACHINE_CONFIG_VERSION,
          served: true,
          storage: true,
          schema: { openAPIV3Schema: root },
          ...(properties.has('status') && { subresources: { status: {} } }),
        },
      ],
    },
  };
}
