import { isDeepStrictEqual } from 'node:util';
import { Change } from '../../model/change';
import type { Estate, Settings } from '../../model/estate';
import type { Finding } from '../../model/finding';
import type { Grant, Right } from '../../model/grant';
import { Document, identityOf, isMalformed, keyOf, Manifest, mention } from '../../model/manifest';
import { PROGRESS } from '../../model/progress';
import { hasPlaceholder } from '../../model/text';
import { CHANGE_CHECKS } from '../../platforms';
import { openEstate } from '../../platforms/open-estate';
import { DOMAINS } from '../access/domains';
import { userNamesIn } from '../access/subjects';
import { analyse, Findings } from '../analysis';
import { GUARDRAIL_CHECKS } from '../guardrails';
import { ranked, RankedChange } from '../risks/danger';
import { AccessComparison, UnknownChange, withoutPositions } from './access-changes';
import { grantsInMovedNamespaces } from './moved-namespaces';
import { settingsChanges } from './settings-changes';

/** One side of a comparison. */
export interface Side {
  readonly documents: readonly Document[];
  readonly settings: Settings;
}

export interface Diff {
  readonly change: Change;
  /** Most dangerous first, as `lost` is. */
  readonly gained: readonly RankedChange[];
  readonly lost: readonly RankedChange[];
  /** Changed grants that cannot be analysed. */
  readonly unknown: readonly UnknownChange[];
  /** Changed objects that cannot be analysed, a sentence each. */
  readonly unreadObjects: readonly string[];
  /** What will not sync or revoke, and what the checks newly find. Errors first. */
  readonly findings: readonly Finding[];
  /** Changed config and new acknowledgements, a sentence each. */
  readonly settings: readonly string[];
}

/** The old side is taken to be applied, so checks made only at creation pass by what it holds. */
export function openChange(old: Side, current: Side): Change {
  const before = openEstate(old.documents, old.settings, 'all');
  // An export under `existing` still holds what this change is about to prune.
  const pruned = new Set(
    before.manifests.filter(({ isManaged }) => isManaged).map(({ document }) => keyOf(identityOf(document.json))),
  );
  const wasExisting = new Set(old.settings.existing.map(({ json }) => keyOf(identityOf(json))));
  for (const { json } of current.documents) pruned.delete(keyOf(identityOf(json)));
  const existing = current.settings.existing.filter(({ json }) => {
    const key = keyOf(identityOf(json));
    return !(pruned.has(key) && wasExisting.has(key));
  });
  return new Change(before, openEstate(current.documents, { ...current.settings, existing }, before));
}

/** What will not sync, will not revoke or destroys something. */
export function changeFindings(change: Change): readonly Finding[] {
  const findings = new Findings(change.after);
  for (const check of CHANGE_CHECKS) {
    findings.run({ ...check, run: (_, report) => check.compare(change, report), judgesUnknownFields: true });
  }
  return findings.toAnalysis().findings;
}

export function diff(old: Side, current: Side): Diff {
  const change = openChange(old, current);
  const { before, after } = change;
  const userNames = userNamesIn([before, after]);
  const ways = DOMAINS.map((domain) => {
    const comparison = new AccessComparison(domain, before, after, userNames);
    PROGRESS.publish('Comparing access');
    const moved = (having: Estate, other: Estate): Grant<unknown, Right>[] =>
      domain.name === 'kubernetes' ? grantsInMovedNamespaces(having, other) : [];
    return {
      gains: comparison.oneWay(comparison.after, comparison.before, moved(after, before)),
      losses: comparison.oneWay(comparison.before, comparison.after, moved(before, after)),
    };
  });
  const known = new Set<string>();
  const isNew = (finding: Finding): boolean => !known.has(keyOfFinding(finding));
  analyse(before, [], (finding) => !known.add(keyOfFinding(finding)));
  // Comparing with nothing is how everything is added or removed, and comparing nothing with nothing is a mistake.
  const added = analyse(after, [], (finding) => finding.check === 'nothing-to-check' || isNew(finding)).findings;
  for (const finding of added) known.add(keyOfFinding(finding));
  const findings = [
    ...underOldGuardrails(old, current)
      .filter(isNew)
      .map((finding) => ({
        ...finding,
        message: `under the old config, ${finding.message}. Change the config in a pull request of its own first`,
      })),
    ...changeFindings(change),
    ...added,
  ];
  return {
    change,
    gained: ranked(ways.flatMap(({ gains }) => gains.changes)),
    lost: ranked(ways.flatMap(({ losses }) => losses.changes)),
    unknown: ways.flatMap(({ gains, losses }) => [...gains.unknown, ...losses.unknown]),
    unreadObjects: unreadChanges(change),
    findings: (['error', 'warning', 'note'] as const).flatMap((severity) =>
      findings.filter((each) => each.severity === severity),
    ),
    settings: settingsChanges(before, after),
  };
}

/** So that one change cannot loosen a guardrail, or relabel what it selects, and use the gap. */
function underOldGuardrails({ settings }: Side, current: Side): readonly Finding[] {
  if (!settings.config.guardrails || isDeepStrictEqual(settings.config, current.settings.config)) return [];
  const findings = new Findings(openEstate(current.documents, settings));
  for (const check of GUARDRAIL_CHECKS) findings.run(check);
  return findings.toAnalysis().findings;
}

function keyOfFinding({ check, effect, object, namespace, message, severity }: Finding): string {
  // A risk's message names one of the places where it applies, which can change while the risk does not.
  return [check, severity, object, namespace, effect === 'risk' ? '' : withoutPositions(message)].join('\0');
}

/** An object that cannot be read gives the same unknown on both sides, so only its text shows that it changed. */
function unreadChanges(change: Change): string[] {
  const content = ({
    document: {
      json: { metadata, status, ...fields },
    },
  }: Manifest): unknown => fields;
  const isUnread = (manifest: Manifest): boolean =>
    isMalformed(manifest) || hasPlaceholder(JSON.stringify(content(manifest)));
  return change
    .kept()
    .filter(
      ({ before, after }) => !isDeepStrictEqual(content(before), content(after)) && isUnread(before) && isUnread(after),
    )
    .map(({ after }) => `${mention(after)} changed, and is malformed or holds a placeholder`);
}
