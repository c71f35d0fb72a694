import type { ChangeCheck } from '../../model/change';
import { own } from '../../model/json';
import { quote } from '../../model/text';
import { driversIn, machineConfigKindOf } from './drivers';
import { DYNAMIC_SCHEMA, fieldPointer, fieldsOf, isKeptWhenRemoved, SHARED_SCHEMAS } from './kinds';

export const SCHEMA_CHANGE_CHECKS: readonly ChangeCheck[] = [
  {
    id: 'schema-removal-deletes-configs',
    effect: 'risk',
    summary: "Removing a driver's schema or its key removes its CRDs, and with them every object of those kinds.",
    remedy: 'Keep both until no cluster uses the driver.',
    compare(change, report) {
      const loss = (kind: string): string => `deletes the driver's CRDs, and so every ${kind} and every machine`;
      for (const schema of change.removed(DYNAMIC_SCHEMA)) {
        const driver = driversIn(change.before).get(schema);
        if (driver?.isRegistered && !isKeptWhenRemoved(schema)) {
          report(schema, '', `pruning it ${loss(driver.kind)}; keep it until no cluster uses the driver`);
        }
      }
      for (const { before, after } of change.kept(DYNAMIC_SCHEMA)) {
        if (after.name !== 'nodetemplateconfig') continue;
        const remaining = new Set(fieldsOf(after).map(([key]) => key.toLowerCase()));
        for (const [key] of fieldsOf(before)) {
          if (remaining.has(key.toLowerCase())) continue;
          const kind = machineConfigKindOf(key.replace(/Config$/, ''));
          report(before, fieldPointer(key), `removing the key ${quote(key)} ${loss(kind)}; keep the key`);
        }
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
        if (!SHARED_SCHEMAS.has(schema.name) || isKeptWhenRemoved(schema)) continue;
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
