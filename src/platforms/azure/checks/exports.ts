import { Check, forEach } from '../../../model/findings/check';
import type { Manifest } from '../../../model/objects/manifest';
import { isJsonObject, JsonObject, pointer, valueAt } from '../../../model/support/json';
import { closest, hasPlaceholder, quote } from '../../../model/support/text';
import { CHECKED_ASO_KINDS } from '../resource-kinds';

// What ASO's webhook demands of `operatorSpec`: ValidateDestinations in v2/pkg/genruntime/configmaps and secrets.

const TARGETS = [
  { noun: 'ConfigMap', fixed: 'configMaps', computed: 'configMapExpressions' },
  { noun: 'Secret', fixed: 'secrets', computed: 'secretExpressions' },
] as const;

/** The text fields of a status that people export. CEL is not parsed here, so only the plainest expressions are judged. */
const STATUS_FIELDS = ['id', 'name', 'principalId', 'clientId', 'tenantId'];

interface Destination {
  readonly field: string;
  readonly json: JsonObject;
}

type Fault = [field: string, message: string];

function destinationsIn({ body }: Manifest, section: string): Destination[] {
  const entries = Object.entries(valueAt(body, pointer('spec', 'operatorSpec', section)) ?? {});
  return entries
    .filter(([, json]) => isJsonObject(json))
    .map(([key, json]) => ({ field: pointer('spec', 'operatorSpec', section, key), json }));
}

function statusFieldIn(expression: unknown): string | undefined {
  return /^\s*self\.status\.(\w+)\s*$/.exec(String(expression))?.[1];
}

function whyNotCompiled(expression: unknown): string | undefined {
  if (typeof expression !== 'string') return undefined;
  if (/^[A-Za-z][\w-]*$/.test(expression) && !['self', 'secret'].includes(expression))
    return `${quote(expression)} is read as a CEL expression; write a field such as self.status.id, or text as '"${expression}"'`;
  const field = statusFieldIn(expression);
  const meant = field && !STATUS_FIELDS.includes(field) && closest(field, STATUS_FIELDS, 1);
  return meant ? `the status has no field ${quote(field)}; did you mean ${quote(meant)}?` : undefined;
}

function expressionFaults({ field, json }: Destination): Fault[] {
  const expressions: [string, unknown][] = [[`${field}/value`, json.value]];
  for (const section of ['labels', 'annotations'])
    for (const [key, value] of Object.entries(json[section] ?? {}))
      expressions.push([field + pointer(section, key), value]);

  const faults: Fault[] = [];
  for (const [place, expression] of expressions) {
    const fault = whyNotCompiled(expression);
    if (fault) faults.push([place, fault]);
  }
  if (!json.key && STATUS_FIELDS.includes(statusFieldIn(json.value) ?? ''))
    faults.push([`${field}/key`, 'the expression gives one text, so it needs a key; add one']);
  if (json.key && /^\s*\{.*\}\s*$/s.test(String(json.value)) && !/^\s*\{\{/.test(String(json.value)))
    faults.push([`${field}/key`, 'the expression gives a map of keys, so it takes no key; remove that']);
  return faults;
}

/** Each key, label and annotation of one ConfigMap or Secret may be written once. */
function collisions(destinations: readonly Destination[], noun: string): Fault[] {
  const faults: Fault[] = [];
  const seen = new Set<string>();
  for (const { field, json } of destinations.filter((each) => each.json.key)) {
    const keysOf = (section: string): string[] => Object.keys(json[section] ?? {});
    const parts = [
      `the key ${quote(String(json.key))}`,
      ...keysOf('labels').map((key) => `the label ${quote(key)}`),
      ...keysOf('annotations').map((key) => `the annotation ${quote(key)}`),
    ].map((part) => `${part} of the ${noun} ${quote(String(json.name))}`);
    const repeated = parts.find((part) => seen.has(part) && !hasPlaceholder(part));
    if (repeated) faults.push([field, `${repeated} is written twice; write it once`]);
    for (const part of parts) seen.add(part);
  }
  return faults;
}

export const EXPORT_CHECK: Check = {
  id: 'azure-invalid-export',
  effect: 'refused',
  summary: "`operatorSpec` writes one key twice, or has an expression that ASO's webhook refuses.",
  remedy: 'Give each value a key of its own. An expression for a map takes no key.',
  run: forEach(CHECKED_ASO_KINDS, (manifest, report) => {
    for (const { noun, fixed, computed } of TARGETS) {
      const expressions = destinationsIn(manifest, computed);
      const all = [...destinationsIn(manifest, fixed), ...expressions];
      for (const fault of [...expressions.flatMap(expressionFaults), ...collisions(all, noun)]) report(...fault);
    }
  }),
};
