import { formatPosition } from '../model/objects/manifest';
import { counted, printable } from '../model/support/text';
import type { Drift, DriftItem } from '../review/drift';
import { describeDrifted, detailsOf, DRIFT_SECTIONS, positionOfDrifted, summaryOf } from './drift-entries';
import { plain } from './markdown';

/** GitHub refuses an issue or a comment of more than 65,536 characters. */
const LONGEST_MARKDOWN = 55_000;

function sectionsOf(drift: Drift): { title: string; remedy: string; items: DriftItem[] }[] {
  return DRIFT_SECTIONS.map((section) => ({
    ...section,
    items: drift.items.filter(({ kind }) => kind === section.kind),
  })).filter(({ items }) => items.length > 0);
}

export function itemLines(drift: Drift, item: DriftItem): string[] {
  const position = formatPosition(positionOfDrifted(item));
  return [
    `  ${describeDrifted(drift, item)}${position && ` (${position})`}`,
    ...detailsOf(drift, item).map((detail) => `      ${detail}`),
  ];
}

export function formatDrift(drift: Drift): string {
  const lines = sectionsOf(drift).flatMap(({ title, remedy, items }) => [
    `${title}. ${remedy}`,
    ...items.flatMap((item) => itemLines(drift, item)),
    '',
  ]);
  const gaps = drift.notCompared.map((sentence) => `Not compared: ${sentence}`);
  return [...lines, ...gaps, summaryOf(drift)].map(printable).join('\n');
}

export function driftToMarkdown(drift: Drift): string {
  const blocks = ['## Access drift', plain(summaryOf(drift))];
  const sections = sectionsOf(drift);
  for (const { title, remedy, items } of sections) {
    const entries: string[] = [];
    let room = LONGEST_MARKDOWN / sections.length;
    for (const item of items) {
      const details = detailsOf(drift, item).map((detail) => `  - ${plain(detail, 600)}`);
      const entry = [`- **${plain(describeDrifted(drift, item), 400)}**`, ...details].join('\n');
      room -= entry.length + 1;
      if (room < 0) break;
      entries.push(entry);
    }
    const hidden = items.length - entries.length;
    if (hidden > 0) entries.push(`- and ${counted(hidden, 'more object')}; the text and JSON output list them all`);
    blocks.push(`### ${title} (${items.length})`, plain(remedy), entries.join('\n'));
  }
  if (drift.notCompared.length > 0)
    blocks.push('### Not compared', drift.notCompared.map((sentence) => `- ${plain(sentence, 600)}`).join('\n'));
  return blocks.join('\n\n');
}
