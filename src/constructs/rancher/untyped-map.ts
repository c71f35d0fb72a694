import type { JsonObject } from '../../model/support/json';

/**
 * A plain map, for Python and Go. jsii sees only the index signature. TypeScript also sees a field that no value
 * has, so in a union with a struct it holds a value to the struct.
 */
export type UntypedMap = { readonly [field: string]: unknown; readonly onlyInOtherLanguages: never };

/** jsii's kernel reads such a union as a map, so a struct from another language arrives in its wire form. */
export function fieldsOf(value: object | undefined): JsonObject | undefined {
  const wire = (value as { '$jsii.struct'?: { data: JsonObject } } | undefined)?.['$jsii.struct'];
  return wire ? wire.data : (value as JsonObject | undefined);
}
