import type { Check, Report } from '../../model/findings/check';
import { areAppliedTogether } from '../../model/objects/delivery';
import { Estate } from '../../model/objects/estate';
import { isJsonObject, pointer } from '../../model/support/json';
import { isChecked, Manifest, mention } from '../../model/objects/manifest';
import { isDnsLabel, isDnsSubdomain, isLabelValue, isQualifiedName } from '../../model/objects/names';
import { hasPlaceholder, quote } from '../../model/support/text';
import { NAMESPACE } from '../kubernetes/kinds';
import { copiesOf } from './variants';
import { writtenObjects } from './written-objects';

const MAX_ANNOTATION_BYTES = 256 * 1024;
const STANDARD_FINALIZERS = ['kubernetes', 'orphan', 'foregroundDeletion'];
const LABEL_FORM = "at most 63 letters, digits, '-', '_' or '.', starting and ending with a letter or digit";
const KEY_FORM = `use an optional lower-case domain and '/', then ${LABEL_FORM}`;

export function isPathSegment(name: string): boolean {
  return name !== '' && name !== '.' && name !== '..' && !/[/%]/.test(name);
}

function checkName(manifest: Manifest, report: Report): void {
  const prefix = manifest.body.metadata?.generateName;
  const name = manifest.name || (prefix && `${prefix}x`);
  const field = manifest.name || !prefix ? '/metadata/name' : '/metadata/generateName';
  if (!name) return report(manifest, field, 'metadata.name is required; add it');
  if (manifest.type?.hasFreeNames ? isPathSegment(name) : isDnsSubdomain(name)) return;
  const form = manifest.type?.hasFreeNames
    ? "it may not hold '/' or '%', nor be '.' or '..'"
    : "use at most 253 lower-case letters, digits, '-' and '.', starting and ending with a letter or digit";
  report(manifest, field, `${quote(manifest.name || (prefix ?? ''))} is not a valid name; ${form}`);
}

export function checkLabels(
  manifest: Manifest,
  field: string,
  labels: Readonly<Record<string, string>> | undefined,
  report: Report,
): void {
  for (const [key, value] of Object.entries(labels ?? {})) {
    if (!isQualifiedName(key) && !hasPlaceholder(key)) {
      report(manifest, field + pointer(key), `${quote(key)} is not a valid label key; ${KEY_FORM}`);
    } else if (!isLabelValue(value)) {
      report(manifest, field + pointer(key), `${quote(value)} is not a valid label value; use ${LABEL_FORM}`);
    }
  }
}

export function checkAnnotations(
  manifest: Manifest,
  field: string,
  annotations: Readonly<Record<string, string>> | undefined,
  report: Report,
): void {
  let bytes = 0;
  for (const [key, value] of Object.entries(annotations ?? {})) {
    bytes += Buffer.byteLength(key) + Buffer.byteLength(value);
    if (!isQualifiedName(key.toLowerCase()) && !hasPlaceholder(key)) {
      report(manifest, field + pointer(key), `${quote(key)} is not a valid annotation key; ${KEY_FORM}`);
    }
  }
  if (bytes > MAX_ANNOTATION_BYTES) {
    report(manifest, field, `the annotations take ${bytes} bytes; Kubernetes allows ${MAX_ANNOTATION_BYTES}`);
  }
}

/** Objects that constructs emit beside roles and bindings. Their shapes are not checked. */
function isNeighbour({ isManaged, type }: Manifest): boolean {
  return isManaged && (type === NAMESPACE || type?.category === 'identity' || type?.category === 'credential');
}

/** The entries whose values are text. It reports the others. */
function textMapOf(manifest: Manifest, map: 'labels' | 'annotations', report: Report): Record<string, string> {
  const given: unknown = manifest.body.metadata?.[map];
  const texts: [string, string][] = [];
  for (const [key, value] of Object.entries(isJsonObject(given) ? given : {})) {
    if (typeof value === 'string') texts.push([key, value]);
    else if (value !== null)
      report(manifest, pointer('metadata', map, key), `the value of ${quote(key)} must be text; put it in quotes`);
  }
  return Object.fromEntries(texts);
}

function checkFinalizers(manifest: Manifest, report: Report): void {
  manifest.body.metadata?.finalizers?.forEach((finalizer, index) => {
    // The server demands the domain on its own kinds only.
    const lacksDomain =
      manifest.type?.hasFreeNames && !finalizer.includes('/') && !STANDARD_FINALIZERS.includes(finalizer);
    if (lacksDomain || !isQualifiedName(finalizer)) {
      const message = `${quote(finalizer)} is not a valid finalizer; use the form 'example.com/name'`;
      report(manifest, pointer('metadata', 'finalizers', index), message);
    }
  });
}

function checkOwners(manifest: Manifest, report: Report): void {
  const { finalizers = [], ownerReferences = [] } = manifest.body.metadata ?? {};
  if (finalizers.includes('orphan') && finalizers.includes('foregroundDeletion')) {
    report(manifest, '/metadata/finalizers', "'orphan' and 'foregroundDeletion' exclude each other; keep one");
  }
  if (ownerReferences.filter((owner) => owner.controller).length > 1) {
    report(manifest, '/metadata/ownerReferences', 'several owners have controller: true; keep it on one');
  }
  ownerReferences.forEach((owner, index) => {
    for (const [key, value] of Object.entries(owner)) {
      if (value !== '') continue;
      report(manifest, pointer('metadata', 'ownerReferences', index, key), `an owner's ${key} is empty; fill it in`);
    }
  });
}

function adviceOnDuplicate(estate: Estate, one: Manifest, other: Manifest): string {
  if (
    estate.manifestOf(one.document.json)?.origin?.installation !==
    estate.manifestOf(other.document.json)?.origin?.installation
  )
    return 'they go to different Ranchers, so give each a namespace or a name of its own (for shared roles, set sharedRoleSuffix)';
  if (one.document.locate('').construct !== undefined)
    return 'keep one, or rename one; if their charts go to different clusters, say so with Rbac.of(chart).deployTo';
  const [first, second] = [one, other].map(({ document }) => document.file?.replace(/[^/\\]*$/, ''));
  if (first === second) return 'keep one, or rename one';
  return "if the two folders go to different clusters, name those under 'destinations', or list one under 'exclude'; otherwise keep one, or rename one";
}

export const METADATA_CHECKS: readonly Check[] = [
  {
    id: 'invalid-name',
    effect: 'refused',
    summary: 'The name or namespace is absent or breaks the rules of Kubernetes.',
    remedy: 'Rename it. In code, set the `name` prop or change the construct id.',
    run(estate, report) {
      for (const manifest of writtenObjects(estate)) {
        checkName(manifest, report);
        if (manifest.namespace !== undefined && !isDnsLabel(manifest.namespace)) {
          const form = "use at most 63 lower-case letters, digits and '-'";
          report(manifest, '/metadata/namespace', `${quote(manifest.namespace)} is not a valid namespace; ${form}`);
        }
      }
    },
  },
  {
    id: 'generated-name',
    effect: 'advice',
    severity: 'warning',
    summary: 'The object has only `generateName`, so it can be created but not applied.',
    remedy: 'Give it a name.',
    run(estate, report) {
      for (const manifest of writtenObjects(estate)) {
        if (manifest.name || !manifest.body.metadata?.generateName) continue;
        report(manifest, '/metadata/generateName', "'kubectl apply' and GitOps tools need a name; set metadata.name");
      }
    },
  },
  {
    id: 'invalid-metadata',
    effect: 'refused',
    summary: 'A label, annotation, finalizer or owner reference breaks the rules of Kubernetes.',
    remedy: 'Correct it. Free text belongs in an annotation, not in a label.',
    run(estate, report) {
      for (const manifest of writtenObjects(estate)) {
        checkLabels(manifest, '/metadata/labels', manifest.body.metadata?.labels, report);
        checkAnnotations(manifest, '/metadata/annotations', manifest.body.metadata?.annotations, report);
        checkFinalizers(manifest, report);
        checkOwners(manifest, report);
      }
      for (const manifest of estate.manifests.filter(isNeighbour)) {
        checkLabels(manifest, '/metadata/labels', textMapOf(manifest, 'labels', report), report);
        checkAnnotations(manifest, '/metadata/annotations', textMapOf(manifest, 'annotations', report), report);
      }
    },
  },
  {
    id: 'duplicate-object',
    effect: 'refused',
    summary: 'Two manifests have the same kind, namespace, name and destination.',
    remedy: 'Keep one, or rename one. If their folders go to different clusters, name those under `destinations`.',
    judgesUnknownFields: true,
    run(estate, report) {
      for (const manifest of estate.manifests) {
        if (!manifest.name || !isChecked(manifest) || manifest.origin || manifest.source !== 'input') continue;
        const first = copiesOf(estate, manifest).find((each) => areAppliedTogether(each, manifest)) ?? manifest;
        if (first === manifest) continue;
        // A copy that looks like an export of a built-in is applied too, but only the other one can be reported on.
        const [reported, other] = manifest.isManaged ? [manifest, first] : [first, manifest];
        report(
          reported,
          '/metadata/name',
          `it is also defined as ${mention(other)}; ${adviceOnDuplicate(estate, first, manifest)}`,
        );
      }
    },
  },
];
