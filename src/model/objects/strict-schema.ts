import { isJsonObject, JsonObject } from '../support/json';

/**
 * Turns a CRD's schema into the JSON Schema that strict field validation amounts to. A CRD alone accepts misspelt
 * fields, because the server prunes or refuses them in a separate step.
 */
export function strictSchema(schema: JsonObject): JsonObject {
  const { description, format, properties, items, additionalProperties, ...strict } = schema;
  // A message shows this in place of the regular expression.
  if (schema.pattern && description) strict.description = description;
  if (isJsonObject(items)) strict.items = strictSchema(items);
  if (isJsonObject(properties)) {
    strict.properties = Object.fromEntries(
      Object.entries(properties).map(([name, property]) => [name, strictSchema(property as JsonObject)]),
    );
  }
  if (isJsonObject(additionalProperties)) strict.additionalProperties = strictSchema(additionalProperties);
  else if (schema.type === 'object' && !additionalProperties && !schema['x-kubernetes-preserve-unknown-fields']) {
    strict.additionalProperties = false;
  }
  if (schema['x-kubernetes-int-or-string']) strict.type = ['integer', 'string'];
  return strict;
}
