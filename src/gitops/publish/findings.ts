import { SURVIVAL_CHECKS } from '../../delivery/checks/removals';
import { NEW_OBJECT_CHECKS } from '../../delivery/checks/stalls';
import type { Change } from '../../model/objects/change';
import { Estate } from '../../model/objects/estate';
import type { Finding } from '../../model/findings/finding';
import { once } from '../../model/support/collections';
import { NAMESPACE_PRUNED } from '../../platforms/common/removed-namespaces';
import { PROJECT } from '../../platforms/rancher/kinds';
import { analyse, identityOfFinding, Reported } from '../../review/analysis';
import { UNUSED_SETTING } from '../../review/checks';
import { changeAnalysis } from '../../review/diff/change-findings';
import { isExpiredGrant } from './expired-grants';
import { ALLOW_REMOVAL } from './refusals';

export const ADOPT = '--adopt';

const EXPIRY_IDS = ['grant-expired', 'grant-expiry-survives-pruning'];

export interface Circumstances {
  readonly isFirst: boolean;
  /** The objects of a first publication are in the clusters already. */
  readonly adopt: boolean;
  readonly allowRemoval: boolean;
}

function isCoveredByConsent({ finding, manifest }: Reported): boolean {
  return (
    finding.check === NAMESPACE_PRUNED.id ||
    (finding.check === 'rancher-destructive-prune' && manifest?.type === PROJECT)
  );
}

/** Undefined for a finding that does not hold in these circumstances. */
function judged(reported: Reported, { isFirst, adopt, allowRemoval }: Circumstances): Finding | undefined {
  const { finding } = reported;
  const isFrom = ({ id }: { id: string }): boolean => id === finding.check;
  if (isFirst && NEW_OBJECT_CHECKS.some(isFrom)) {
    const message = `${finding.message}. If all these objects are in the cluster already, pass ${ADOPT}`;
    return adopt ? undefined : { ...finding, message };
  }
  if (SURVIVAL_CHECKS.some(isFrom) && !allowRemoval)
    return {
      ...finding,
      severity: 'error',
      message: `${finding.message}. To publish it as it is, pass ${ALLOW_REMOVAL}`,
    };
  const hasConsent = allowRemoval && (isCoveredByConsent(reported) || SURVIVAL_CHECKS.some(isFrom));
  return hasConsent ? { ...finding, severity: 'warning' } : finding;
}

/** An empty source is refused before this, and the plan itself names each expired grant that has to stay. */
function isAboutExpiry({ finding, manifest }: Reported, { after }: Change): boolean {
  if (finding.check === 'nothing-to-check') return !after.manifests.some(({ source }) => source === 'input');
  // Such as the acknowledgement for a grant that is left out.
  if (finding.check === UNUSED_SETTING.id) return !manifest && finding.field.startsWith('/acknowledgements');
  return manifest !== undefined && EXPIRY_IDS.includes(finding.check) && isExpiredGrant(manifest, Date.now());
}

/** What the checks find in the source, in the change, and in the way that the tool would apply it. */
export function publicationFindings(
  estate: Estate,
  change: Change,
  circumstances: Circumstances,
  dropsExpired: boolean,
): Finding[] {
  const inSource = analyse(estate).reported.filter((each) => !dropsExpired || !isAboutExpiry(each, change));
  return [...changeAnalysis(change).reported, ...inSource].flatMap((each) => judged(each, circumstances) ?? []);
}

/** Makes a function that gives the errors of a change, less those of another. A fault that is there anyway keeps no grant alive. */
export function errorsBeyond(base: Change): (change: Change) => Finding[] {
  const errorsOf = (change: Change): Reported[] =>
    [...changeAnalysis(change).reported, ...analyse(change.after).reported].filter(
      (each) => each.finding.severity === 'error' && !isAboutExpiry(each, change),
    );
  const known = once(() => new Set(errorsOf(base).map(identityOfFinding)));
  return (change) =>
    errorsOf(change)
      .filter((each) => !known().has(identityOfFinding(each)))
      .map(({ finding }) => finding);
}
