import { isDeepStrictEqual } from 'node:util';
import { Change } from '../../model/objects/change';
import { generalFinding } from '../../model/findings/check';
import { groupBy, memoized, unique, uniqueBy } from '../../model/support/collections';
import { Estate } from '../../model/objects/estate';
import { DOMAINS } from '../../platforms';
import { analyse, FindingFilter, Findings, identityOfFinding, Reported, SEVERITIES } from '../analysis';
import { BUILT_IN_CHECKS } from '../checks';
import { GUARDRAIL_CHECKS, UNDECIDED } from '../guardrails';
import { changeAnalysis } from './change-findings';
import { haveSameExports, openChange, Side } from './side';

/** Accepts each finding that is not among some known ones. Two alike where there was one make one new. */
function exceptFor(known: readonly string[]): FindingFilter {
  const remaining = new Map(
    [...groupBy(known, (identity) => identity)].map(([identity, all]) => [identity, all.length]),
  );
  return (_, reported) => {
    const identity = identityOfFinding(reported);
    const count = remaining.get(identity) ?? 0;
    remaining.set(identity, count - 1);
    return count <= 0;
  };
}

function identitiesOf(estate: Estate, checkId: string): string[] {
  const identities: string[] = [];
  // Nothing is kept, so that no position is worked out.
  const note: FindingFilter = (finding, reported) => {
    if (finding.check === checkId) identities.push(identityOfFinding(reported));
    return false;
  };
  const check = BUILT_IN_CHECKS.find(({ id }) => id === checkId);
  if (check) {
    const findings = new Findings(estate);
    findings.run(check);
    findings.toAnalysis(note);
  } else {
    // Unused settings and crashes are known only when every check has run.
    analyse(estate, [], note);
  }
  return identities;
}

/** What the change brings about: breaches of the old guardrails, what will not sync, and what the checks newly find. */
export function newFindings(old: Side, current: Side, change: Change): Reported[] {
  // Only a check that finds something on the new side has to run on the old.
  const identitiesBefore = memoized((id: string) => identitiesOf(change.before, id));
  const newOnly = memoized((id: string) => exceptFor(identitiesBefore(id)));
  const isNew: FindingFilter = (finding, reported) => newOnly(finding.check)(finding, reported);
  // Comparing with nothing is how everything is added or removed, and comparing nothing with nothing is a mistake.
  const added = analyse(
    change.after,
    [],
    (finding, reported) => isNew(finding, reported) || finding.check === 'nothing-to-check',
  ).reported;
  const addedIdentities = added.map(identityOfFinding);
  const newToBoth = memoized((id: string) => exceptFor([...identitiesBefore(id), ...addedIdentities]));
  const isNewToBoth: FindingFilter = (finding, reported) => newToBoth(finding.check)(finding, reported);
  const all = [...underOldGuardrails(old, current, change, isNewToBoth), ...changeAnalysis(change).reported, ...added];
  return SEVERITIES.flatMap((severity) => all.filter(({ finding }) => finding.severity === severity));
}

/** So that one change cannot loosen a guardrail, or rename or move what it selects, and use the gap. */
function underOldGuardrails(old: Side, current: Side, { before, after }: Change, isNew: FindingFilter): Reported[] {
  if (!old.settings.config.guardrails) return [];
  const isRenamed = DOMAINS.some((domain) => domain.renamedPlaces(before, after).length > 0);
  const isSameConfig = !isRenamed && isDeepStrictEqual(old.settings.config, current.settings.config);
  if (isSameConfig && haveSameExports(old, current)) return [];

  const documents = [...(current.documentsAsBefore ?? current.documents), ...(current.newlyExisting ?? [])];
  const judgeWith = (defaultNamespace: string | undefined): readonly Reported[] => {
    const settings = { ...old.settings, config: { ...old.settings.config, defaultNamespace }, base: before };
    const findings = new Findings(openChange(old, { documents, settings }).after);
    // Newer exports may well settle what the old ones leave undecided.
    for (const check of GUARDRAIL_CHECKS) if (!isSameConfig || check.id !== UNDECIDED.id) findings.run(check);
    return findings.toAnalysis(isNew).reported;
  };
  // A new default namespace moves objects, perhaps into a namespace that only the old config guards.
  const namespaces = unique([old, current].map(({ settings }) => settings.config.defaultNamespace));
  return uniqueBy(namespaces.flatMap(judgeWith), identityOfFinding).map((reported) => ({
    ...reported,
    finding: {
      ...reported.finding,
      message: `under the old config, ${reported.finding.message}. Change the config, the exports or the names in a pull request of its own first`,
    },
  }));
}

/** Old guardrails that cannot be read may forbid any gain, so the two must not come together. */
export function underUnknownPolicy({ faults = [] }: Side): Reported[] {
  return faults
    .filter(({ isPolicyUnknown }) => isPolicyUnknown)
    .map(({ text }) => ({
      finding: generalFinding(
        UNDECIDED,
        `${text}. Change the policy in a pull request of its own first, or give the base's packages with --base-packages`,
      ),
      key: { group: 'extends', detail: '' },
    }));
}
