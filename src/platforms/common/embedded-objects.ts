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

/** Whether text holds a manifest of one of the kinds, in YAML or JSON. A template need not parse, so none is tried. */
export function namesAccessKind(text: string, kinds: readonly Kind[]): boolean {
  if (!text.includes('apiVersion')) return false;
  const named = new Set([...text.matchAll(/\bkind\\?["']?\s{0,20}:\s{0,20}\\?["']?(\w+)/g)].map((match) => match[1]));
  return kinds.some(({ group, kind }) => named.has(kind) && text.includes(`${group}/`));
}

/** Text in these is data, unless something else applies it. */
export function holdsOnlyData({ group, kind }: Manifest): boolean {
  return group === '' && (kind === 'ConfigMap' || kind === 'Secret');
}

/** The fields of an object that hold objects of our kinds, as values or as text. */
export function embeddedObjects(manifest: Manifest, kinds: readonly Kind[]): string[] {
  const fields: string[] = [];
  const readsText = !holdsOnlyData(manifest) && manifest.kind !== 'CustomResourceDefinition';
  walk(manifest.body, (value, path) => {
    if (typeof value === 'string') {
      const isContent = path[0] !== 'metadata' && path[0] !== 'status';
      if (readsText && isContent && namesAccessKind(value, kinds)) fields.push(pointer(...path));
    } else if (isJsonObject(value) && typeof value.kind === 'string' && BODY_FIELDS.some((key) => key in value)) {
      const { group, kind } = identityOf(value);
      if (kinds.some((each) => each.group === group && each.kind === kind)) fields.push(pointer(...path));
    }
  });
  return fields;
}
