import { createGenerator } from 'ts-json-schema-generator';
import { write, writeValidator } from './output';

/** The published JSON Schema of rbac.yaml, and its validator, both from the `RbacConfig` type. */
export function generateConfigSchema(): void {
  const generator = createGenerator({ path: 'src/model/config/config.ts', skipTypeCheck: true, topRef: false });
  // Our `@default` tags are prose, not values.
  const schema = JSON.parse(JSON.stringify(generator.createSchema('RbacConfig')), (key, value) =>
    key === 'default' && typeof value === 'string' ? undefined : value,
  );
  // A jsii struct cannot have a key with a hyphen, and an open map would let a misspelt flag pass.
  Object.assign(schema.properties.rancherFeatures, {
    properties: { 'aggregated-roletemplates': { type: 'boolean' } },
    additionalProperties: false,
  });
  writeValidator('config', schema, { coerceTypes: true });
  // We read an unquoted 2.15 as text, but editors do not.
  for (const key of ['rancherVersion', 'asoVersion']) schema.properties[key].type = ['string', 'number'];
  // One file to extend needs no list.
  schema.properties.extends.type = ['array', 'string'];
  write('rbac.schema.json', `${JSON.stringify(schema, undefined, 2)}\n`);
}
