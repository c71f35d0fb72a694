/**
 * A plain map, for Python and Go. jsii sees only the index signature. TypeScript also sees a field that no value
 * has, so in a union with a struct it holds a value to the struct.
 */
export type UntypedMap = { readonly [field: string]: unknown; readonly onlyInOtherLanguages: never };
