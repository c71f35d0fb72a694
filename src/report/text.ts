import { groupBy, unique } from '../model/support/collections';
import type { Finding, Severity } from '../model/findings/finding';
import { valueAt, withoutIndexes } from '../model/support/json';
import { formatPosition } from '../model/objects/manifest';
import { abridged, counted, printable } from '../model/support/text';
import type { Reported } from '../review/analysis';

/** Red, yellow and cyan. */
const COLOURS = { error: 31, warning: 33, note: 36 } as const;

/** A name that is derived from GUIDs, and so tells a reader nothing. */
const OPAQUE_NAME = /\/(r-)?[0-9a-f]{8}-[\w-]*-[0-9a-f]{16}$/;

/** The object and the message. An opaque name comes last, and the construct leads in its place. */
export function describeFinding({ object, namespace, message, construct, file }: Finding): string {
  const title = `${object}${namespace ? ` in ${namespace}` : ''}`;
  // Without a file, the construct is the position already.
  const lead = construct && file ? `${construct}: ` : '';
  if (OPAQUE_NAME.test(object)) return `${lead}${message} (${title})`;
  return object ? `${title}: ${message}` : message;
}

/** One line, in the form that editors and CI logs turn into a link. */
export function formatFinding(finding: Finding, hasColour = false): string {
  const { severity, check } = finding;
  const position = printable(formatPosition(finding));
  const label = hasColour ? `\u001b[${COLOURS[severity]}m${severity}\u001b[39m` : severity;
  return `${position && `${position}: `}${label}: ${printable(describeFinding(finding))} [${check}]`;
}

/** Findings of one check and severity that break one guardrail, or else are on the same field of one kind of object. */
export function groupedByCause(reported: readonly Reported[]): Finding[][] {
  const causeOf = ({ finding, key, manifest }: Reported): string => {
    const value = valueAt(manifest?.document.json, finding.field);
    const where = key?.group ?? [manifest?.kind, withoutIndexes(finding.field), finding.field && value];
    return JSON.stringify([finding.check, finding.severity, where]);
  };
  return [...groupBy(reported, causeOf).values()].map((alike) => alike.map(({ finding }) => finding));
}

const FEWEST_TO_GROUP = 4;

/** Lines for the warnings and notes of a program. What one line of it causes many times, as a loop does, stands once. */
export function formatByLine(findings: readonly Finding[]): string[] {
  // Each mistake needs a fix of its own, and only its message tells it from the others.
  const causeOf = ({ check, severity, effect, file, line, message }: Finding): string =>
    JSON.stringify([check, severity, file, line, (file === undefined || effect !== 'risk') && message]);
  return [...groupBy(findings, causeOf).values()].flatMap((alike) =>
    alike.length >= FEWEST_TO_GROUP ? formatAlike(alike) : alike.map((finding) => formatFinding(finding)),
  );
}

/** The first of some findings with one cause, and on a second line the objects of the others. */
export function formatAlike([first, ...others]: readonly Finding[], hasColour = false): string {
  const line = formatFinding(first, hasColour);
  if (others.length === 0) return line;
  const objects = unique(
    others.map(({ object, construct }) => (OPAQUE_NAME.test(object) && construct) || object || 'the config'),
  );
  return `${line}\n  and ${others.length} more like it, in ${printable(abridged(objects, 4))}`;
}

/** "1 error, 0 warnings, 2 notes". */
export function formatTotals(findings: readonly Finding[]): string {
  const total = (severity: Severity): string =>
    counted(findings.filter((each) => each.severity === severity).length, severity);
  return [total('error'), total('warning'), total('note')].join(', ');
}

/** Wider cells overflow their column, so that one long value does not pad every row. */
const WIDEST_COLUMN = 100;

export function formatTable(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((width, row) => (row[column].length > WIDEST_COLUMN ? width : Math.max(width, row[column].length)), 0),
  );
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function formatJson(value: unknown): string {
  return JSON.stringify(value, undefined, 2);
}
