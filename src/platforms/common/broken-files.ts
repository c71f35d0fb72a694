import type { Kind } from '../../model/objects/kind';
import { isCheckedKind } from '../../model/objects/kind';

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
  const checked = kinds.filter(isCheckedKind);
  if (checked.some(({ kind }) => isNamed(kind)) || ACCESS_FIELDS.test(text)) return true;
  // An object of the core group is read only for the annotations of Rancher and Azure.
  const isRead = ({ group, category }: Kind): boolean =>
    category !== 'data' &&
    category !== 'schema' &&
    (group === '' ? /cattle\.io\/|azure\.\w+/.test(text) : text.includes(group));
  if (kinds.some((each) => stated.has(each.kind) && isRead(each))) return true;
  // A label can be in the domain of a group too, but it has no version after the slash.
  const namesGroup = checked.some(
    ({ group }) => text.includes(`${group}/v`) || text.includes(`${group}/{`) || text.includes(`${group}/$`),
  );
  if (namesGroup) return stated.size === 0 || hasOpenValue(text, 'kind');
  return hasOpenValue(text, 'kind') && hasOpenValue(text, 'apiVersion');
}
