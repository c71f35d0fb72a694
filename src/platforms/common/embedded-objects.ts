import { isJsonObject, pointer, walk } from '../../model/support/json';
import type { Kind } from '../../model/objects/kind';
import { identityOf, Manifest } from '../../model/objects/manifest';

/** The fields at the top of roles and bindings that decide what they grant. */
const GRANTING_FIELDS = [
  'rules',
  'aggregationRule',
  'roleRef',
  'subjects',
  'roleTemplateName',
  'roleTemplateNames',
  'globalRoleName',
  'inheritedClusterRoles',
  'namespacedRules',
  'externalRules',
  'groupPrincipalName',
  'userPrincipalName',
];

/** A reference to an object has an apiVersion and a kind too, but none of these. */
const BODY_FIELDS = ['metadata', 'spec', ...GRANTING_FIELDS];

/** Such a field at the top of a merge patch, or at the start of a JSON Pointer. */
const GRANTING_EDIT = new RegExp(`(^|^\\{\\s*"?|["'\\s]/)(${GRANTING_FIELDS.join('|')})\\b`, 'm');

/** For a patch that does not say which kind it is for. */
export function mayPatchAccess(patch: unknown): boolean {
  return typeof patch === 'string' && GRANTING_EDIT.test(patch);
}

/** The kinds of which a text holds a manifest, in YAML or JSON. A template need not parse, so none is tried. */
export function kindsInText(text: string, kinds: readonly Kind[]): Kind[] {
  if (!text.includes('apiVersion')) return [];
  const named = new Set([...text.matchAll(/\bkind\\?["']?\s{0,20}:\s{0,20}\\?["']?(\w+)/g)].map((match) => match[1]));
  return kinds.filter(({ group, kind }) => named.has(kind) && text.includes(`${group}/`));
}

/** Text in these is data, unless something else applies it. */
function holdsOnlyData({ group, kind }: Manifest): boolean {
  return group === '' && (kind === 'ConfigMap' || kind === 'Secret');
}

/** A patch's target selects by name or label if it has no kind, and its kind is a regular expression. */
function selectsAnyKind(target: unknown): boolean {
  return isJsonObject(target) && !/^\w+$/.test(String(target.kind ?? ''));
}

/** The objects of these kinds that another holds, as values or as text, and those that its patches aim at. */
export function embeddedObjects(manifest: Manifest, kinds: readonly Kind[]): { field: string; type: Kind }[] {
  const found: { field: string; type: Kind }[] = [];
  const readsText = !holdsOnlyData(manifest) && manifest.kind !== 'CustomResourceDefinition';
  walk(manifest.body, (value, path) => {
    const add = (type: Kind | undefined): unknown => type && found.push({ field: pointer(...path), type });
    if (typeof value === 'string') {
      if (readsText && path[0] !== 'metadata' && path[0] !== 'status') kindsInText(value, kinds).forEach(add);
    } else if (isJsonObject(value) && path.at(-2)?.startsWith('patches') && selectsAnyKind(value.target)) {
      if (mayPatchAccess(value.patch)) kinds.forEach(add);
    } else if (isJsonObject(value) && typeof value.kind === 'string') {
      const { group, kind } = identityOf(value);
      if (BODY_FIELDS.some((key) => key in value))
        add(kinds.find((each) => each.group === group && each.kind === kind));
      else if (path.at(-1) === 'target' && path.at(-3)?.startsWith('patches'))
        add(kinds.find((each) => each.kind === kind));
    }
  });
  return found;
}
