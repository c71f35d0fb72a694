import { groupBy } from '../model/collections';
import { counted, printable } from '../model/text';
import { describePath } from '../review/access/paths';
import { describeSubject } from '../review/access/subjects';
import type { Diff } from '../review/diff';
import { AccessChange, exampleOf } from '../review/diff/access-changes';
import { placeOf, unknownSentences } from './diff-entries';
import { formatFinding, formatTotals } from './text';

function changeLines(sign: string, verb: string, change: AccessChange): string[] {
  const { domain, grant, excess, doubt } = change;
  return [
    `  ${sign} ${verb} in ${placeOf(change)}, such as: ${domain.describeRequest(exampleOf(change).request)}`,
    ...excess.map(({ right }) => `      ${describePath(domain, grant, right)}`),
    ...(doubt ? [`      unless it is also held another way: ${doubt}`] : []),
  ];
}

export function formatDiff(diff: Diff, hasColour: boolean): string {
  const unknown = unknownSentences(diff);
  const changes = [
    ...diff.gained.map((change) => ({ change, lines: changeLines('+', 'gains', change) })),
    ...diff.lost.map((change) => ({ change, lines: changeLines('-', 'loses', change) })),
  ];
  const bySubject = groupBy(changes, ({ change }) => describeSubject(change.estate, change.grant.subject));
  const summary =
    changes.length > 0
      ? `Access changes for ${counted(bySubject.size, 'subject')}`
      : `No ${unknown.length > 0 ? 'known ' : ''}change in access`;
  return [
    ...diff.settings.map((sentence) => printable(`Settings: ${sentence}`)),
    ...diff.findings.map((finding) => formatFinding(finding, hasColour)),
    ...[...bySubject].flatMap(([subject, own]) => [subject, ...own.flatMap(({ lines }) => lines)]).map(printable),
    ...unknown.map((sentence) => printable(`Not analysed: ${sentence}`)),
    `${summary}: ${formatTotals(diff.findings)}.`,
  ].join('\n');
}
