import { groupBy } from '../model/support/collections';
import { mention } from '../model/objects/manifest';
import { describePaths } from '../model/support/paths';
import { counted, printable } from '../model/support/text';
import type { Diff } from '../review/diff';
import { exampleOf } from '../review/diff/access-comparison';
import type { RankedChange } from '../review/diff/ranking';
import {
  editSentences,
  INERT_ADVICE,
  inertLines,
  otherChangesSentence,
  placeOf,
  remarksOn,
  schemaSentences,
  subjectKeyOf,
  subjectNamesIn,
  unknownLossSentences,
  unknownSentences,
} from './diff-entries';
import { formatFinding, formatTotals } from './text';

function changeLines(heading: string, change: RankedChange, isGain: boolean): string[] {
  const { domain, grant, excess, doubt, hazards } = change;
  const risks = isGain ? hazards.map(({ risk }) => risk.title ?? risk.ability) : [];
  return [
    `  ${heading} in ${placeOf(change)}, such as: ${domain.describeRequest(exampleOf(change).request)}`,
    ...[
      ...describePaths(
        domain,
        grant,
        excess.map(({ right }) => right),
      ),
      ...(risks.length > 0 ? [`risks: ${risks.join('; ')}`] : []),
      ...remarksOn(change, isGain),
      ...(doubt ? [`unless it is also held another way: ${doubt.text}`] : []),
    ].map((line) => `      ${line}`),
  ];
}

function summaryOf(
  { gained, lost, unrevoked, unknownLosses, adopted, schemaChanges }: Diff,
  hasUnknown: boolean,
): string {
  const subjects = new Set([...gained, ...lost].map(subjectKeyOf)).size;
  const isCertain = !hasUnknown && adopted.length + unrevoked.length + unknownLosses.length === 0;
  const parts = [
    subjects > 0
      ? `Access changes for ${counted(subjects, 'subject')}`
      : `No ${isCertain ? '' : 'known '}change in access`,
    unknownLosses.length > 0 ? 'grants of unknown roles revoked' : '',
    adopted.length > 0 ? `${counted(adopted.length, 'object')} adopted` : '',
    schemaChanges.length > 0 ? counted(schemaChanges.length, 'schema change') : '',
    hasUnknown ? 'some of the change was not analysed' : '',
  ];
  return parts.filter(Boolean).join(', ');
}

export function formatDiff(diff: Diff, hasColour: boolean): string {
  const unknown = unknownSentences(diff);
  const changes = [
    ...diff.gained.map((change) => ({ change, lines: changeLines('+ gains', change, true) })),
    ...diff.lost.map((change) => ({ change, lines: changeLines('- loses', change, false) })),
    ...diff.unrevoked.map((change) => ({
      change,
      lines: changeLines(`! keeps access (see ${change.check})`, change, false),
    })),
  ];
  const nameOf = subjectNamesIn(diff);
  const subjectLines = [...groupBy(changes, ({ change }) => subjectKeyOf(change)).values()].flatMap((own) => [
    nameOf(own[0].change),
    ...own.flatMap(({ lines }) => lines),
  ]);
  const others = otherChangesSentence(diff);
  const inert = inertLines(diff);
  return [
    ...diff.settings.map((sentence) => printable(`Settings: ${sentence}`)),
    ...diff.findings.map((finding) => formatFinding(finding, hasColour)),
    ...[
      ...subjectLines,
      ...unknownLossSentences(diff).map((sentence) => `Revoked: ${sentence}`),
      ...diff.adopted.map((object) => `Adopted: ${mention(object)} counts as a gain, since its export may be stale`),
      ...schemaSentences(diff).map((sentence) => `Schema: ${sentence}`),
      ...unknown.map((sentence) => `Not analysed: ${sentence}`),
      ...editSentences(diff).map((sentence) => `Edited: ${sentence}`),
      ...(others ? [others] : []),
      ...(inert.length > 0 ? [INERT_ADVICE, ...inert] : []),
    ].map(printable),
    `${summaryOf(diff, unknown.length > 0)}: ${formatTotals(diff.findings)}.`,
  ].join('\n');
}
