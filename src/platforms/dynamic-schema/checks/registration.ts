import { Annotation, LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { Check, forEach } from '../../../model/findings/check';
import { pointer } from '../../../model/support/json';
import { mention } from '../../../model/objects/manifest';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { keepMarkOf } from '../../common/pruning';
import { driverNameOf, isShippedSchema } from '../catalog';
import { driversIn, isCredentialSchema, isRegisteredElsewhere, keyIn, machineConfigKindOf } from '../drivers';
import { DYNAMIC_SCHEMA, fieldPointer, fieldsOf, MACHINE_CONFIG, SHARED_SCHEMAS } from '../kinds';
import { nodeDriversIn } from '../node-drivers';
import { NODE_DRIVER_CHECK } from './node-drivers';

/** Checks on how a schema stands to Rancher's shared schemas and to its NodeDriver. */
export const REGISTRATION_CHECKS: readonly Check[] = [
  {
    id: 'schema-not-registered',
    effect: 'ineffective',
    summary: "A driver's schema or a credential schema has no key in Rancher's shared schema, so it is not used.",
    remedy: 'Set `register: true` on the `NodeDriverSchema`, or add the key that the message names.',
    run: forEach(DYNAMIC_SCHEMA, (schema, report, estate) => {
      const driver = driversIn(estate).get(schema);
      const shared = driver ? 'nodetemplateconfig' : 'credentialconfig';
      const isUnused = driver
        ? !driver.isRegistered
        : isCredentialSchema(schema) &&
          !keyIn(estate, shared, schema) &&
          !isRegisteredElsewhere(estate, shared, schema);
      if (!isUnused) return;
      const key = quote(schema.name.replace(/config$/, 'Config'));
      const outcome = driver ? 'generates no CRDs from it' : 'offers no such cloud credential';
      report(
        '/metadata/name',
        `the DynamicSchema '${shared}' has no key ${key} in the input, so Rancher ${outcome}; add the key (in code, 'register: true')`,
      );
    }),
  },
  {
    id: 'schema-misspelt-key',
    effect: 'ineffective',
    summary: 'A key of `nodetemplateconfig` does not end in `Config`, so machine pools cannot find its schema.',
    remedy: 'End the key in `Config`, with that capital.',
    run: forEach(DYNAMIC_SCHEMA, (schema, report) => {
      if (schema.name !== 'nodetemplateconfig') return;
      for (const [key] of fieldsOf(schema)) {
        if (key.endsWith('Config') || hasPlaceholder(key)) continue;
        const stem = key.replace(/config$/i, '');
        const outcome =
          stem === key ? 'registers nothing' : `gives the kind ${machineConfigKindOf(key)}, which pools cannot use`;
        report(fieldPointer(key), `the key ${quote(key)} ${outcome}; use ${quote(`${stem}Config`)}`);
      }
    }),
  },
  {
    id: 'schema-overwritten',
    effect: 'ineffective',
    summary: "A NodeDriver in the input makes Rancher write a schema of this name, from the driver's own flags.",
    remedy: 'Let Rancher write it. Keep your copy in an `existing` folder to check machine configs.',
    run: forEach(DYNAMIC_SCHEMA, ({ name }, report, estate) => {
      const driver = name.endsWith('config') ? nodeDriversIn(estate).get(driverNameOf(name)) : undefined;
      if (!driver?.isInstalled) return;
      report(
        '/spec/resourceFields',
        `Rancher replaces these fields with those of ${mention(driver.manifest)}; do not apply this schema`,
      );
    }),
  },
  {
    id: 'schema-shared',
    effect: 'advice',
    summary: "The schema is one that Rancher shares between drivers. Replacing or pruning it drops the others' keys.",
    remedy: 'Apply it server-side, with pruning switched off.',
    run: forEach(DYNAMIC_SCHEMA, (schema, report, estate) => {
      if (!SHARED_SCHEMAS.has(schema.name)) return;
      const advice = keepMarkOf(estate, schema) ? 'never replace or delete it' : 'switch pruning off for it';
      report('/metadata/name', `Rancher keeps a key here for every driver; apply it server-side, and ${advice}`);
    }),
  },
  {
    id: 'schema-of-shipped-driver',
    effect: 'advice',
    summary: 'The schema belongs to a driver that Rancher ships, and Rancher overwrites it.',
    remedy: 'Keep it in an `existing` folder, where it checks machine configs and is not applied.',
    run: forEach(DYNAMIC_SCHEMA, ({ name }, report) => {
      if (!isShippedSchema(name)) return;
      report(
        '/metadata/name',
        `Rancher ships ${quote(driverNameOf(name))} and overwrites this schema; do not apply it`,
      );
    }),
  },
  NODE_DRIVER_CHECK,
  {
    id: 'schema-wrong-destination',
    effect: 'refused',
    summary: 'A schema or a machine config is destined for a downstream cluster, which does not serve its kind.',
    remedy: 'Move it to a chart whose destination is `local`.',
    run(estate, report) {
      for (const manifest of [...estate.all(DYNAMIC_SCHEMA), ...estate.all(MACHINE_CONFIG)]) {
        if (manifest.destination === LOCAL_CLUSTER) continue;
        report(
          manifest,
          pointer('metadata', 'annotations', Annotation.DESTINATION),
          `only 'local' serves ${manifest.kind}, and its destination is ${quote(manifest.destination)}; move it to a chart for 'local'`,
        );
      }
    },
  },
];
