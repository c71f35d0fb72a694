import { Check, CheckInfo, forEach } from '../../../model/findings/check';
import { quote } from '../../../model/support/text';
import { CRD_FAULT_CHECKS, crdFaultsOf } from '../crd-faults';
import { driversIn } from '../drivers';
import { MAX_TYPE_DEPTH, parseType } from '../field-types';
import { DYNAMIC_SCHEMA, fieldPointer, fieldsOf } from '../kinds';

function refusing(info: CheckInfo): Check {
  return {
    ...info,
    run: forEach(DYNAMIC_SCHEMA, (schema, report, estate) => {
      const driver = driversIn(estate).get(schema);
      if (!driver?.isRegistered) return;
      for (const { check, field, message } of crdFaultsOf(driver)) if (check === info) report(field, message);
    }),
  };
}

/** Checks that a driver's schema gives CRDs that the API server accepts. */
export const CRD_CHECKS: readonly Check[] = [
  ...CRD_FAULT_CHECKS.map(refusing),
  {
    id: 'schema-fails-once-registered',
    effect: 'ineffective',
    summary: "A driver's schema is not registered in the input, and would give no valid CRDs if it were.",
    remedy: 'Fix the field before you register the schema.',
    run: forEach(DYNAMIC_SCHEMA, (schema, report, estate) => {
      const driver = driversIn(estate).get(schema);
      if (!driver || driver.isRegistered) return;
      for (const { field, message } of crdFaultsOf(driver)) report(field, `once it is registered: ${message}`);
    }),
  },
  {
    id: 'schema-type-too-deep',
    effect: 'unanalysed',
    severity: 'warning',
    summary: `A type nests more than ${MAX_TYPE_DEPTH} arrays and maps, so the field is not analysed.`,
    remedy: "Use the type 'json'.",
    run: forEach(DYNAMIC_SCHEMA, (schema, report) => {
      for (const [name, { type }] of fieldsOf(schema)) {
        const depth = parseType(type).containers.length;
        if (depth <= MAX_TYPE_DEPTH) continue;
        const message = `field ${quote(name)} nests ${depth} containers, and the limit is ${MAX_TYPE_DEPTH}; use 'json'`;
        report(fieldPointer(name, 'type'), message);
      }
    }),
  },
];

/** Found at synthesis only, as the manifest shows one of the two. */
export const FIELD_CONFLICT: CheckInfo = {
  id: 'schema-field-conflict',
  effect: 'refused',
  summary: 'Two parents of a schema define one field differently.',
  remedy: 'Define the field in the schema itself, which overrides both.',
};
