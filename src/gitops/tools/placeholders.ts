import type { Check } from '../../model/findings/check';
import { TOOL_TITLES, ToolName } from '../../model/config/gitops-tool';
import { isJsonObject, pointer, walk } from '../../model/support/json';
import type { Manifest } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { EXTERNAL_NAME } from '../../platforms/crossplane/kinds';
import { PROJECT_ANNOTATION } from '../../platforms/rancher/namespaces';
import { PLACEHOLDER_NOT_SUBSTITUTED } from '../../review/publish-checks';
import { publishedIn } from './shared-checks';

/** What Flux can substitute. */
export const VARIABLE = /\$\{[A-Za-z_][^{}]{0,200}\}/g;
/** No tool renders a Go template in a published folder. */
export const TEMPLATE = /\{\{[^{}]{0,200}\}\}/g;

const PROSE = ['description', 'displayName', 'default'];
const DECISIVE_ANNOTATIONS = [
  PROJECT_ANNOTATION,
  EXTERNAL_NAME,
  'azure.workload.identity/client-id',
  'azure.workload.identity/tenant-id',
];

/** Text that a pattern matches in a value or in the key of a map. */
export interface Placeholder {
  readonly field: string;
  readonly text: string;
  /** It decides which object this is, or what it grants. */
  readonly decidesAccess: boolean;
}

/** Text for people, and scripts in objects of other kinds, may well mean `${…}` as it stands. */
function decidesAccess({ type, group }: Manifest, path: readonly string[]): boolean {
  if (path[0] === 'metadata') return path[1] !== 'annotations' || DECISIVE_ANNOTATIONS.includes(path[2]);
  const isAccessObject = type !== undefined || group === 'managedidentity.azure.com';
  return isAccessObject && !path.some((key) => PROSE.includes(key));
}

export function matchesIn(manifest: Manifest, pattern: RegExp): Placeholder[] {
  const found: Placeholder[] = [];
  const search = (value: string, path: readonly string[]): void => {
    for (const text of value.match(pattern) ?? [])
      found.push({ field: pointer(...path), text, decidesAccess: decidesAccess(manifest, path) });
  };
  walk(manifest.document.json, (value, path) => {
    if (typeof value === 'string') search(value, path);
    else if (isJsonObject(value)) for (const key of Object.keys(value)) search(key, [...path, key]);
  });
  return found;
}

/** @param unsubstitutedIn The kinds of placeholder that the tool leaves in an object. */
export function placeholderCheck(
  tool: ToolName,
  unsubstitutedIn: (manifest: Manifest) => RegExp[] = () => [VARIABLE, TEMPLATE],
): Check {
  return {
    ...PLACEHOLDER_NOT_SUBSTITUTED,
    judgesUnknownFields: true,
    run(estate, report) {
      for (const manifest of publishedIn(estate)) {
        const found = unsubstitutedIn(manifest).flatMap((pattern) => matchesIn(manifest, pattern));
        for (const { field, text } of found.filter((each) => each.decidesAccess)) {
          const problem = `${TOOL_TITLES[tool]} would apply the placeholder ${quote(text)} as it stands`;
          report(manifest, field, `${problem}; substitute it before you publish`);
        }
      }
    },
  };
}
