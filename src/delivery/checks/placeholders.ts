import { TOOL_TITLES } from '../../model/config/gitops-tool';
import { isCheckedKind } from '../../model/objects/kind';
import { pointer, walk } from '../../model/support/json';
import type { Manifest } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { fluxMarks } from '../../platforms/common/marks';
import { EXTERNAL_NAME } from '../../platforms/crossplane/kinds';
import { PROJECT_ANNOTATION } from '../../platforms/rancher/namespaces';
import { publishedIn } from '../changed-objects';
import { DeliveryCheck, EVERY_TOOL } from './delivery-check';

/** What Flux can substitute. */
export const VARIABLE = /\$\{[A-Za-z_][^{}]{0,200}\}/g;
/** No tool renders a Go template in a published folder. */
const TEMPLATE = /\{\{[^{}]{0,200}\}\}/g;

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
  const isAccessObject = isCheckedKind(type) || group === 'managedidentity.azure.com';
  return isAccessObject && !path.some((key) => PROSE.includes(key));
}

export function matchesIn(manifest: Manifest, pattern: RegExp): Placeholder[] {
  const found: Placeholder[] = [];
  const search = (value: string, path: readonly string[]): void => {
    for (const text of value.match(pattern) ?? [])
      found.push({ field: pointer(...path), text, decidesAccess: decidesAccess(manifest, path) });
  };
  walk(manifest.document.json, (value, path) => {
    if (path.length > 1) search(path[path.length - 1], path);
    if (typeof value === 'string') search(value, path);
  });
  return found;
}

/** fluxcd/pkg, kustomize/kustomize_varsub.go. */
export const NO_SUBSTITUTION = fluxMarks('substitute', /^disabled$/);

export function isProtectedFromFlux(manifest: Manifest): boolean {
  return NO_SUBSTITUTION.some((mark) => mark.isOn(manifest));
}

export const PLACEHOLDER_NOT_SUBSTITUTED: DeliveryCheck = {
  id: 'placeholder-not-substituted',
  effect: 'ineffective',
  severity: 'error',
  summary: 'A value holds a `${VAR}` or `{{ … }}` that the GitOps tool would apply as it stands.',
  remedy: 'Substitute it before publishing. If an Argo CD plugin does that, list this check under `disabledChecks`.',
  tools: EVERY_TOOL,
  compare({ after }, report) {
    const { tool } = after.settings;
    if (!tool) return;
    for (const manifest of publishedIn(after)) {
      const patterns = tool === 'flux' && !isProtectedFromFlux(manifest) ? [TEMPLATE] : [VARIABLE, TEMPLATE];
      const found = patterns.flatMap((pattern) => matchesIn(manifest, pattern));
      for (const { field, text } of found.filter((each) => each.decidesAccess)) {
        const problem = `${TOOL_TITLES[tool]} would apply the placeholder ${quote(text)} as it stands`;
        report(manifest, field, `${problem}; substitute it before you publish`);
      }
    }
  },
};
