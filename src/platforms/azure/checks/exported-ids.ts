import type { Check } from '../../../model/findings/check';
import { unique } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import type { Severity } from '../../../model/findings/finding';
import { own } from '../../../model/support/json';
import { declaresElsewhere, Manifest, mention } from '../../../model/objects/manifest';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { assignmentsOf } from '../objects/assignments';
import { ConfigMapEntry, Export, exportsIn, exportsInCluster, identitiesIn, identitiesOf } from '../objects/identities';
import { misspeltName } from '../arm/misspelt-names';
import { objectNamed } from '../objects/references';
import { forEachAssignment } from './each';

const FROM_CONFIG = '/spec/principalIdFromConfig';
const ID_WORDS: Readonly<Record<string, string>> = { clientId: 'client ID', tenantId: 'tenant ID' };

const identitiesInUse = derived((estate) => new Set(assignmentsOf(estate).map(({ principal }) => principal.identity)));
const identitiesByClientId = derived((estate) => new Map(identitiesOf(estate).map((each) => [each.clientId, each])));

function adviceFor({ identity: { principalEntry } }: Pick<Export, 'identity'>): string {
  return principalEntry
    ? `use the key ${quote(principalEntry.key)} of ${quote(principalEntry.name)}`
    : 'export the object ID under operatorSpec.configMaps.principalId, and use that';
}

/** Why an assignment's principal never arrives. It is a note where something outside the input may well write it. */
interface MissingEntry {
  readonly message: string;
  readonly severity?: Severity;
}

/** What shows that a ConfigMap which nothing in the input writes is a mistake. */
function signOfMistake(estate: Estate, manifest: Manifest, { name, key }: ConfigMapEntry): MissingEntry | undefined {
  const { destination, namespace } = manifest;
  // An identity that another assignment uses is probably not the one that was meant here.
  const isUnused = ({ identity }: Export): boolean => !identitiesInUse(estate).has(identity);
  const meant = misspeltName(
    name,
    exportsIn(estate, manifest)
      .filter(isUnused)
      .map((each) => each.name),
  );
  if (meant) return { message: `did you mean ${quote(meant)}?` };

  const silent = identitiesIn(estate, manifest).find(
    (each) => each.exported.length === 0 && `-${name}-`.includes(`-${each.manifest.name}-`),
  );
  if (silent)
    return { message: `${mention(silent.manifest)} exports nothing, so give it operatorSpec.configMaps.principalId` };

  const exporters = exportsInCluster(estate, destination, name).filter((each) => each.key === key);
  const exporter = exporters.find(isUnused) ?? exporters.at(0);
  const itsNamespace = exporter?.identity.manifest.namespace;
  if (!exporter || !namespace || !itsNamespace || hasPlaceholder(namespace + itsNamespace)) return undefined;
  const fault = `${mention(exporter.identity.manifest)} writes it in ${quote(itsNamespace)}, where ASO does not look`;
  return { message: `${fault}, so move the assignment there`, severity: isUnused(exporter) ? undefined : 'note' };
}

/** Why an entry will never be written, where the input shows that. */
function whyNeverWritten(estate: Estate, manifest: Manifest, entry: ConfigMapEntry): MissingEntry | undefined {
  const { name, key } = entry;
  if (hasPlaceholder(name + key) || objectNamed(estate, manifest, { group: '', kind: 'ConfigMap', name }))
    return undefined;
  const written = exportsIn(estate, manifest, name);
  if (written.some((each) => each.key === key || each.key === '*' || hasPlaceholder(each.key))) return undefined;
  if (written.length > 0) {
    const fault = `${mention(written[0].identity.manifest)} writes no key ${quote(key)} to ${quote(name)}`;
    return { message: `${fault}, so ASO will wait for it; ${adviceFor(written[0])}` };
  }
  const sign = declaresElsewhere(manifest, 'ConfigMap', name) ? undefined : signOfMistake(estate, manifest, entry);
  const fault = `nothing in the input writes the ConfigMap ${quote(name)} in this namespace, so ASO will wait for it`;
  return sign && { ...sign, message: `${fault}; ${sign.message}` };
}

/** Checks of an assignment's principal against the identities of the input. */
export const EXPORTED_ID_CHECKS: readonly Check[] = [
  {
    id: 'azure-principal-not-exported',
    effect: 'ineffective',
    summary:
      'The principal is read from a ConfigMap entry that the identity in the input does not write in that namespace.',
    remedy: "Use the name and key under the identity's `operatorSpec.configMaps.principalId`.",
    run: forEachAssignment(({ manifest, principal: { configMap } }, report, estate) => {
      const fault = configMap && whyNeverWritten(estate, manifest, configMap);
      if (fault) report(FROM_CONFIG, fault.message, fault.severity);
    }),
  },
  {
    id: 'azure-export-conflict',
    effect: 'ineffective',
    summary: 'Two identities export to one ConfigMap. Only the first to be ready writes it, and gets its roles.',
    remedy: 'Give each identity a ConfigMap of its own.',
    // ASO writes no ConfigMap that another object owns: CheckTargetOwnedByObj in v2/pkg/genruntime.
    run(estate, report) {
      for (const { manifest, exported } of identitiesOf(estate)) {
        for (const name of unique(exported.map((each) => each.name))) {
          const first = exportsIn(estate, manifest, name)[0].identity.manifest;
          if (!manifest.isManaged || first.name === manifest.name) continue;
          const fault = `${mention(first)} also exports to the ConfigMap ${quote(name)}, and ASO lets only one of them write it`;
          report(manifest, '/spec/operatorSpec', `${fault}; give each its own ConfigMap`);
        }
      }
    },
  },
  {
    id: 'azure-principal-is-other-id',
    effect: 'ineffective',
    summary: "The principal is an identity's client ID or tenant ID, so the identity does not get the role.",
    remedy: 'Use its object ID, which ASO calls `principalId`.',
    run: forEachAssignment(({ manifest, principal: { configMap, objectId } }, report, estate) => {
      const entry = configMap && exportsIn(estate, manifest, configMap.name).find(({ key }) => key === configMap.key);
      const word = own(ID_WORDS, entry?.holds ?? '');
      const identity = objectId && identitiesByClientId(estate).get(objectId);
      if (entry && word) {
        const fault = `${mention(entry.identity.manifest)} writes its ${word} to the key ${quote(entry.key)}`;
        report(`${FROM_CONFIG}/key`, `${fault}, and Azure needs the object ID; ${adviceFor(entry)}`);
      } else if (identity) {
        const field = configMap ? FROM_CONFIG : '/spec/principalId';
        report(field, `this is the client ID of the managed identity ${identity.name}, and Azure needs its object ID`);
      }
    }),
  },
  {
    id: 'azure-identity-type',
    effect: 'refused',
    summary: 'A managed identity of the input is given another type than `ServicePrincipal`.',
    remedy: 'Write `principalType: ServicePrincipal`.',
    run: forEachAssignment(({ principal: { identity, type } }, report) => {
      if (!identity || !type || type === 'ServicePrincipal') return;
      report(
        '/spec/principalType',
        `a managed identity is no ${type}, so Azure refuses this (UnmatchedPrincipalType); write ServicePrincipal`,
      );
    }),
  },
];
