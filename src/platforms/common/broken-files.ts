import type { Kind } from '../../model/objects/kind';

/** Other kinds that answers depend on, each with a text that such an object holds. */
const OTHER_KINDS: readonly (readonly [kind: string, mark: string])[] = [
  ['User', 'management.cattle.io'],
  ['UserAttribute', 'management.cattle.io'],
  ['Namespace', 'field.cattle.io/projectId'],
];

/** Fields that only bindings, and Azure's listings of roles and assignments, have. */
const ACCESS_FIELDS = /\b(roleRef|roleTemplateName|globalRoleName|roleDefinitionId|assignableScopes)\b/;

/** Whether the value of a key is anything but plain text somewhere, as when a template or an alias supplies it. */
function hasOpenValue(text: string, key: 'kind' | 'apiVersion'): boolean {
  const values = text.matchAll(new RegExp(`\\b${key}["']?[ \\t]{0,20}:[ \\t]{0,20}["']?[\\w./-]{0,300}(.?)`, 'g'));
  return [...values].some(([, next]) => /[{$<%*&!|>\\]/.test(next));
}

/** Whether a file that does not parse may hold an object that bears on access. In doubt, it may. */
export function mayHoldAccess(text: string, kinds: readonly Kind[]): boolean {
  const stated = new Set([...text.matchAll(/\bkind\W{1,40}(\w+)/gi)].map(([, kind]) => kind));
  // A name of several words counts anywhere. 'Role' and 'Project' are also ordinary words.
  const isNamed = (kind: string): boolean =>
    /^[A-Z][a-z]+$/.test(kind) ? stated.has(kind) : new RegExp(`\\b${kind}\\b`).test(text);
  if (kinds.some(({ kind }) => isNamed(kind)) || ACCESS_FIELDS.test(text)) return true;
  if (OTHER_KINDS.some(([kind, mark]) => stated.has(kind) && text.includes(mark))) return true;
  const namesGroup = kinds.some(({ group }) => text.includes(`${group}/`));
  if (namesGroup) return stated.size === 0 || hasOpenValue(text, 'kind');
  return hasOpenValue(text, 'kind') && hasOpenValue(text, 'apiVersion');
}
