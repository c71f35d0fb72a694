import { Check, forEach } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
import { quote } from '../../../model/support/text';
import { unreadableFields } from '../crd';
import { driversIn } from '../drivers';
import { DYNAMIC_SCHEMA, fieldPointer, fieldsOf, FieldSpec, Schema } from '../kinds';

export interface FieldInHand {
  readonly estate: Estate;
  readonly schema: Schema;
  /** The schema becomes a CRD. Otherwise only Rancher's own API reads it, by other rules. */
  readonly isDriver: boolean;
  readonly name: string;
  readonly field: FieldSpec;
  /** The message continues "field 'name' ". */
  report(attribute: string[], message: string): void;
}

/** The `run` of a check that looks at each readable field of each managed schema. */
export function eachField(visit: (inHand: FieldInHand) => void): Check['run'] {
  return forEach(DYNAMIC_SCHEMA, (schema, reportHere, estate) => {
    const isDriver = driversIn(estate).has(schema);
    for (const [name, field] of fieldsOf(schema)) {
      if (unreadableFields(schema).has(name)) continue;
      const report: FieldInHand['report'] = (attribute, message) =>
        reportHere(fieldPointer(name, ...attribute), `field ${quote(name)} ${message}`);
      visit({ estate, schema, isDriver, name, field, report });
    }
  });
}
