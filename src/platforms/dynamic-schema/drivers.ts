import { groupBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { own } from '../../model/support/json';
import { declaresElsewhere } from '../../model/objects/manifest';
import { driverNameOf, isShippedSchema } from './catalog';
import { parseType } from './field-types';
import { DYNAMIC_SCHEMA, fieldsOf, ownerKindOf, Schema, schemaIdOf, SHARED_SCHEMAS } from './kinds';
import { nodeDriversIn } from './node-drivers';

/** A schema from which Rancher generates CRDs, or would if it were registered. */
export interface Driver {
  readonly schema: Schema;
  /** Its key in `nodetemplateconfig` without the final `Config`. */
  readonly name: string;
  /** The kind of its machine configs. */
  readonly kind: string;
  /** The key is in the input. Otherwise it is taken to be the one that Rancher writes. */
  readonly hasKey: boolean;
  readonly isRegistered: boolean;
}

/** A manifest of a shared schema adds keys to the live one, so all of them count. By lower-case key. */
const sharedKeys = derived((estate): Map<string, Map<string, string[]>> => {
  const keysOf = (name: string): string[] =>
    estate
      .all(DYNAMIC_SCHEMA)
      .filter((schema) => schema.name === name)
      .flatMap((schema) => (schema.live ? [schema, schema.live as Schema] : [schema]))
      .flatMap((schema) => fieldsOf(schema).map(([key]) => key));
  return new Map([...SHARED_SCHEMAS.keys()].map((name) => [name, groupBy(keysOf(name), (key) => key.toLowerCase())]));
});

/** The key under which a shared schema lists this one. */
export function keyIn(estate: Estate, shared: string, schema: Schema): string | undefined {
  const keys = sharedKeys(estate).get(shared)?.get(schema.name.toLowerCase());
  return keys?.find((key) => key.endsWith('Config')) ?? keys?.[0];
}

export function isCredentialSchema({ name }: Schema): boolean {
  return name.endsWith('credentialconfig') && !SHARED_SCHEMAS.has(name);
}

/** Whether Rancher or the user sees to the key in a shared schema, though the input does not show it. */
export function isRegisteredElsewhere(estate: Estate, shared: string, schema: Schema): boolean {
  const driver = nodeDriversIn(estate).get(driverNameOf(schema.name));
  return (
    Boolean(isCredentialSchema(schema) ? driver?.isInstalled : driver?.isActive) ||
    isShippedSchema(schema.name) ||
    ownerKindOf(schema) === 'NodeDriver' ||
    declaresElsewhere(schema, DYNAMIC_SCHEMA.kind, shared)
  );
}

/** The lower-case IDs of the schemas that another schema has as the type of a field. */
const nestedTypes = derived((estate): Set<string> => {
  const holders = estate.all(DYNAMIC_SCHEMA).filter(({ name }) => !SHARED_SCHEMAS.has(name));
  return new Set(holders.flatMap(fieldsOf).map(([, { type }]) => parseType(type).leaf.toLowerCase()));
});

/** Whether a schema is named like a node driver's, but is evidently for something else. */
function hasOtherPurpose(estate: Estate, schema: Schema): boolean {
  return (
    SHARED_SCHEMAS.has(schema.name) ||
    isCredentialSchema(schema) ||
    ownerKindOf(schema) === 'KontainerDriver' ||
    own(schema.body.metadata?.labels, 'io.cattle.kontainer_driver.name') !== undefined ||
    keyIn(estate, 'cluster', schema) !== undefined
  );
}

function asDriver(estate: Estate, schema: Schema): Driver | undefined {
  if (!schema.name.endsWith('config') || schema.name === 'nodetemplateconfig') return undefined;
  const key = keyIn(estate, 'nodetemplateconfig', schema);
  if (key === undefined && hasOtherPurpose(estate, schema)) return undefined;
  const isRegistered = key !== undefined || isRegisteredElsewhere(estate, 'nodetemplateconfig', schema);
  const isPart = schema.body.spec?.embed || nestedTypes(estate).has(schemaIdOf(schema).toLowerCase());
  if (!isRegistered && isPart) return undefined;
  const name = key?.replace(/Config$/, '') ?? schema.name.replace(/config$/, '');
  return { schema, name, kind: machineConfigKindOf(name), hasKey: key !== undefined, isRegistered };
}

export function machineConfigKindOf(driverName: string): string {
  return `${driverName.charAt(0).toUpperCase()}${driverName.slice(1)}Config`;
}

export const driversIn = derived((estate): Map<Schema, Driver> => {
  const drivers = estate.all(DYNAMIC_SCHEMA).flatMap((schema) => asDriver(estate, schema) ?? []);
  return new Map(drivers.map((driver) => [driver.schema, driver]));
});
