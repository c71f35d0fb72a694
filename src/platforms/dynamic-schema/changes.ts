import type { Report } from '../../model/findings/check';
import type { Change, ChangeCheck } from '../../model/objects/change';
import { own } from '../../model/support/json';
import { quote } from '../../model/support/text';
import { keepMarkOf } from '../common/pruning';
import { HEADER_FIELDS, REPLACED_FIELDS } from './crd';
import { driverChanges } from './driver-changes';
import { driversIn, isCredentialSchema, isRegisteredElsewhere, keyIn, machineConfigKindOf } from './drivers';
import { fieldChanges } from './field-changes';
import { DYNAMIC_SCHEMA, fieldPointer, fieldsOf, Schema, SHARED_SCHEMAS } from './kinds';
import { nodeDriverOf } from './node-drivers';

/** rancher/webhook, pkg/resources/management.cattle.io/v3/nodedriver/validator.go, refuses this while there are machines. */
function reportDriverLosses(change: Change, report: Report): void {
  for (const { object, field, kind, text, before } of driverChanges(change)) {
    if (!before?.isActive || (kind !== 'removed' && kind !== 'switched-off')) continue;
    const loss = `deletes its CRDs, and so every ${machineConfigKindOf(before.name)}`;
    report(
      object,
      field,
      `${text}. Rancher refuses that while it has machines, and otherwise ${loss}; keep it until no cluster uses it`,
    );
  }
}

const CREDENTIAL_LOSS =
  "Rancher's API then no longer knows the fields of its cloud credentials; keep it while any is in use";

function reportCredentialLosses(change: Change, report: Report): void {
  const { before } = change;
  for (const schema of change.removed(DYNAMIC_SCHEMA).filter(isCredentialSchema)) {
    const isOffered =
      keyIn(before, 'credentialconfig', schema) ?? isRegisteredElsewhere(before, 'credentialconfig', schema);
    if (isOffered && !keepMarkOf(before, schema))
      report(schema, '', `the credential schema is removed. ${CREDENTIAL_LOSS}`);
  }
  for (const { schema, key } of removedKeys(change, 'credentialconfig'))
    report(schema, fieldPointer(key), `the key ${quote(key)} is removed. ${CREDENTIAL_LOSS}`);
}

/** The keys that a shared schema loses, each with that schema as it was. */
function removedKeys(change: Change, shared: string): { schema: Schema; key: string }[] {
  return change
    .kept(DYNAMIC_SCHEMA)
    .filter(({ after }) => after.name === shared)
    .flatMap(({ before, after }) => {
      const remaining = new Set(fieldsOf(after).map(([key]) => key.toLowerCase()));
      const removed = fieldsOf(before).filter(([key]) => !remaining.has(key.toLowerCase()));
      return removed.map(([key]) => ({ schema: before, key }));
    });
}

export const SCHEMA_CHANGE_CHECKS: readonly ChangeCheck[] = [
  {
    id: 'schema-removal-deletes-configs',
    effect: 'risk',
    summary:
      "Removing a driver, its schema or its key, or switching it off, removes its CRDs and every object of those kinds. Without its credential schema, Rancher's API no longer knows the driver's cloud credentials.",
    remedy: 'Keep them until no cluster uses the driver.',
    compare(change, report) {
      const loss = (kind: string): string => `deletes the driver's CRDs, and so every ${kind} and every machine`;
      for (const schema of change.removed(DYNAMIC_SCHEMA)) {
        const driver = driversIn(change.before).get(schema);
        if (driver?.isRegistered && !keepMarkOf(change.before, schema)) {
          report(schema, '', `pruning it ${loss(driver.kind)}; keep it until no cluster uses the driver`);
        }
      }
      reportDriverLosses(change, report);
      reportCredentialLosses(change, report);
      for (const { schema, key } of removedKeys(change, 'nodetemplateconfig')) {
        const kind = machineConfigKindOf(key.replace(/Config$/, ''));
        report(schema, fieldPointer(key), `removing the key ${quote(key)} ${loss(kind)}; keep the key`);
      }
    },
  },
  {
    id: 'schema-change-breaks-configs',
    effect: 'risk',
    summary:
      "A driver's field is removed, retyped, narrowed or newly required, or the driver gets another URL. That can break stored machine configs.",
    remedy: 'First change every machine config that the new schema would not take, those made in Rancher included.',
    compare(change, report) {
      for (const { object, field, kind, text } of driverChanges(change)) {
        if (kind !== 'new-binary' || !nodeDriverOf(object).isInstalled) continue;
        const outcome = 'Rancher runs the new binary, and rewrites the schema from its flags';
        report(
          object,
          field,
          `${text}. ${outcome}; check that you trust it, and that stored machine configs still fit`,
        );
      }
      for (const { object, field, kind, text, name, before, breaksValues } of fieldChanges(change)) {
        const driver = driversIn(change.before).get(before);
        if (!driver || !breaksValues || [...HEADER_FIELDS, ...REPLACED_FIELDS].includes(name)) continue;
        const outcome =
          kind === 'removed'
            ? 'loses its value, and a manifest that still sets it is refused'
            : 'that does not fit may be refused when it is applied again';
        report(object, field, `${text}, so a stored ${driver.kind} ${outcome}; change those first`);
      }
    },
  },
  {
    id: 'schema-shared-pruned',
    effect: 'risk',
    summary:
      "Pruning a shared schema drops every driver's key. For `nodetemplateconfig` that deletes all machine configs.",
    remedy: 'Switch pruning off for it, sync, and only then remove it.',
    compare(change, report) {
      for (const schema of change.removed(DYNAMIC_SCHEMA)) {
        if (!SHARED_SCHEMAS.has(schema.name) || keepMarkOf(change.before, schema)) continue;
        const more = schema.name === 'nodetemplateconfig' ? ', which deletes every machine config' : '';
        report(schema, '', `pruning it drops the keys of all drivers${more}; switch pruning off and sync first`);
      }
    },
  },
  {
    id: 'schema-field-misses-pools',
    effect: 'advice',
    summary: 'A machine pool keeps the schema that it first saw, so a new field never reaches it.',
    remedy: 'Create a new pool to use the field.',
    compare(change, report) {
      for (const { before, after } of change.kept(DYNAMIC_SCHEMA)) {
        if (!driversIn(change.before).get(before)?.isRegistered) continue;
        for (const [name] of fieldsOf(after)) {
          if (own(before.body.spec?.resourceFields, name)) continue;
          report(
            after,
            fieldPointer(name),
            `existing machine pools discard the new field ${quote(name)}; use a new pool`,
          );
        }
      }
    },
  },
];
