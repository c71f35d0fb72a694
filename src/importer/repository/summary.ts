import { groupBy } from '../../model/support/collections';
import { labelOf, Manifest, mention } from '../../model/objects/manifest';
import { abridged, counted } from '../../model/support/text';
import { whyNotAdoptable } from '../../platforms/azure/live/listed';
import { describeSubject } from '../../platforms/common/subjects';
import { RBAC_GROUP } from '../../platforms/kubernetes/kinds';
import { placeOf } from '../../report/diff-entries';
import { formatDrift, itemLines } from '../../report/drift-text';
import { formatFinding } from '../../report/text';
import { hasErrors } from '../../review/analysis';
import type { Adoption } from './adopt';
import { holds, Proof } from './proof';
import type { Fate } from './selection';

const FATE_WORDS: Readonly<Record<Fate, string>> = {
  adopted: 'In the app, under their own names',
  rancher: "Under 'existing', as Rancher owns them",
  'built-in-roles': "Under 'existing', as built-in roles that differ from the catalog",
  software: "Under 'existing', as they came with installed software",
  users: "Under 'existing', to tell who is who",
  namespaces: "Under 'existing', to tell what each project holds",
  resources: "Under 'existing', as roles and bindings refer to them",
  leftovers: "Under 'existing', until you delete them",
  'not-adopted': "Under 'existing', as Git cannot own them",
  'live-copies': "In the app, with a copy under 'existing'",
  implied: 'Not copied, as they are built in or follow from the rest',
  unused: 'Not copied, as they are of other kinds',
};

function kindsOf(objects: readonly Manifest[]): string {
  const counts = [...groupBy(objects, ({ kind }) => kind)].map(([kind, { length }]) => `${length} ${kind}`);
  return counts.join(', ');
}

function whyNotAdopted({ refused }: Adoption, manifest: Manifest): string {
  const finding = refused.get(manifest);
  if (finding) return `${finding.message} [${finding.check}]`;
  if (manifest.body.metadata?.deletionTimestamp) return 'it is being deleted';
  return whyNotAdoptable(manifest)?.split(';')[0] ?? '';
}

/** What the user should look at, for standard error. */
export function remarksOn(adoption: Adoption): string[] {
  const { fates, raw, findings } = adoption;
  const errors = findings.filter(({ severity }) => severity === 'error');
  const warnings = findings.length - errors.length;
  const unproven = adoption.unproven.map(labelOf);
  return [
    ...[...raw]
      .filter(([{ group }]) => group !== RBAC_GROUP)
      .map(([manifest, reason]) => `note: ${mention(manifest)} is kept as a raw object: ${reason}`),
    ...[...fates]
      .filter(([, fate]) => fate === 'not-adopted')
      .map(([manifest]) => `warning: ${mention(manifest)} stays out of Git: ${whyNotAdopted(adoption, manifest)}`),
    ...(unproven.length > 0
      ? [
          `note: these are taken for objects of Rancher, Kubernetes or software by their names and labels alone, and drift will accept them as they are, so read them under existing/: ${abridged(unproven, 10)}`,
        ]
      : []),
    ...adoption.preparations.map((step) => `note: ${step}`),
    ...errors.map(({ file, line, construct, ...finding }) => formatFinding(finding)),
    ...(warnings > 0
      ? [`note: synthesis will print ${counted(warnings, 'warning')} about the access that is live today`]
      : []),
  ];
}

function proofLines(proof: Proof): string[] {
  const { drift, gained, lost, grants } = proof;
  if (holds(proof)) {
    return [
      'Proof that nothing changes:',
      `  The app emits ${counted(drift.counts.equal, 'object')}, each equal to its export: 0 made by hand, 0 modified, 0 missing.`,
      `  No change in access: of ${counted(grants, 'grant')}, 0 gained and 0 lost.`,
    ];
  }
  const changes = [...gained, ...lost].map(
    (change) =>
      `  ${describeSubject(change.estate, change.grant.subject)} ${gained.includes(change) ? 'gains' : 'loses'} access in ${placeOf(change)}, by ${labelOf(change.grant.binding)}`,
  );
  const others = drift.items.filter(({ kind }) => kind !== 'leftover');
  return [
    'The repository differs from the exports. Do not sync it before you have settled this:',
    ...changes,
    ...formatDrift({ ...drift, items: others }).split('\n'),
  ];
}

/** Where the objects went, what is left over in the clusters, and the proof. */
export function describeAdoption({ fates, proof }: Adoption): { objects: string[]; proof: string[] } {
  const byFate = groupBy(fates.keys(), (manifest) => fates.get(manifest));
  const objects = Object.entries(FATE_WORDS).flatMap(([fate, words]) => {
    const own = byFate.get(fate as Fate);
    return own ? [`${words}: ${kindsOf(own)}.`] : [];
  });
  const leftovers = proof.drift.items.filter(({ kind }) => kind === 'leftover');
  if (leftovers.length > 0) {
    objects.push(
      '',
      "Left over: Rancher generated these, and they grant more than Rancher's objects now explain. Delete them with kubectl.",
      ...leftovers.flatMap((item) => itemLines(proof.drift, item)),
    );
  }
  return { objects, proof: proofLines(proof) };
}

/** Whether the repository synthesizes, and its first sync changes nothing. */
export function isSound({ proof, findings }: Adoption): boolean {
  return holds(proof) && !hasErrors(findings);
}
