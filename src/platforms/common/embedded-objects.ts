import { isJsonObject, pointer, walk } from '../../model/support/json';
import type { Kind } from '../../model/objects/kind';
import { identityOf, Manifest } from '../../model/objects/manifest';

/** A reference to an object has an apiVersion and a kind too, but none of these. */
const BODY_FIELDS = [
  'metadata',
  'spec',
  'rules',
  'aggregationRule',
  'roleRef',
  'subjects',
  'roleTemplateName',
  'roleTemplateNames',
  'globalRoleName',
  'inheritedClusterRoles',
];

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

/** The objects of these kinds that another holds, as values or as text, and those that its patches aim at. */
export function embeddedObjects(manifest: Manifest, kinds: readonly Kind[]): { field: string; type: Kind }[] {
  const found: { field: string; type: Kind }[] = [];
  const readsText = !holdsOnlyData(manifest) && manifest.kind !== 'CustomResourceDefinition';
  walk(manifest.body, (value, path) => {
    const add = (type: Kind | undefined): unknown => type && found.push({ field: pointer(...path), type });
    if (typeof value === 'string') {
      if (readsText && path[0] !== 'metadata' && path[0] !== 'status') kindsInText(value, kinds).forEach(add);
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
