import type { Change } from '../../model/objects/change';
import { Estate } from '../../model/objects/estate';
import type { Finding } from '../../model/findings/finding';
import { NAMESPACE_PRUNED } from '../../platforms/common/removed-namespaces';
import { PROJECT } from '../../platforms/rancher/kinds';
import { analyse, Findings, identityOfFinding, Reported } from '../../review/analysis';
import { changeAnalysis } from '../../review/diff/change-findings';
import { markChecks } from '../tools/mark-checks';
import { removedProjectCheck } from '../tools/shared-checks';
import type { Tool } from '../tools/tool';

export interface Circumstances {
  readonly tool: Tool;
  readonly isFirst: boolean;
  readonly allowRemoval: boolean;
  /** The source is the folder itself, less its expired grants. */
  readonly isInPlace: boolean;
}

function isCoveredByConsent({ finding, manifest }: Reported): boolean {
  return (
    finding.check === NAMESPACE_PRUNED.id ||
    (finding.check === 'rancher-destructive-prune' && manifest?.type === PROJECT)
  );
}

/** What the checks find in the source, in the change, and in the way that the tool would apply it. */
export function publicationFindings(estate: Estate, change: Change, circumstances: Circumstances): Finding[] {
  const { tool, isFirst, allowRemoval, isInPlace } = circumstances;
  const stalls = new Findings(change.after);
  for (const check of [...markChecks(change), ...tool.checks(change, isFirst), removedProjectCheck(change)])
    stalls.run(check);

  // A fault that is published already must not keep an expired grant alive.
  const known = new Set(isInPlace ? analyse(change.before).reported.map(identityOfFinding) : []);
  const inSource = analyse(isInPlace ? change.after : estate).reported.filter(
    // An empty source is refused before this, so here every object has expired.
    (each) =>
      each.finding.check !== 'nothing-to-check' || change.after.manifests.some(({ source }) => source === 'input'),
  );
  return [
    ...changeAnalysis(change).reported,
    ...inSource.filter((each) => !known.has(identityOfFinding(each))),
    ...(isInPlace ? [] : stalls.toAnalysis().reported),
  ].map((each) => (allowRemoval && isCoveredByConsent(each) ? { ...each.finding, severity: 'warning' } : each.finding));
}
