import { scoreOf } from '../model/access/risk';
import { formatPosition, mention } from '../model/objects/manifest';
import { groupBy, unique, uniqueBy } from '../model/support/collections';
import { abridged, counted, listed, printable } from '../model/support/text';
import type { Reported } from '../review/analysis';
import type { Diff } from '../review/diff';
import type { RankedChange } from '../review/diff/ranking';
import {
  editSentences,
  INERT_ADVICE,
  inertLines,
  otherChangesSentence,
  schemaSentences,
  subjectKeyOf,
  subjectNamesIn,
  unknownLossSentences,
  unknownSentences,
} from './diff-entries';
import {
  effectHead,
  effectLine,
  EffectRow,
  effectRows,
  isHigh,
  LONGEST_CELL,
  nameOfRisk,
  sideEffectLines,
} from './diff-tables';
import { plain } from './markdown';

/** In characters. With the headings they stay under the 65,536 of a GitHub comment, even at two bytes each. */
const BUDGETS = {
  settings: 2_000,
  findings: 5_000,
  gained: 9_000,
  sideEffects: 1_200,
  edits: 1_000,
  lost: 2_500,
  unknownLosses: 700,
  unrevoked: 1_500,
  adopted: 1_000,
  schemas: 2_000,
  unknown: 3_000,
  inert: 1_000,
};
const LONGEST_SENTENCE = 600;

/** A pull-request comment. */
export function diffToMarkdown(diff: Diff): string {
  const unknown = unknownSentences(diff);
  const risks = newRisksOf(diff.gained);
  const shownRisks = new Set(diff.gained.flatMap(({ hazards }) => hazards.map(({ risk }) => risk.id)));
  const others = otherChangesSentence(diff);
  // The gains show their risks already, and notes are for `check`.
  const findings = diff.reported.filter(
    ({ finding: { severity, check, effect } }) =>
      severity === 'error' || (severity === 'warning' && !(effect === 'risk' && shownRisks.has(check))),
  );
  const bullet = (sentence: string): string =>
    `- ${plain(sentence, LONGEST_SENTENCE).replace(/^[-+]|(?<=^\d+)[.)]/, '\\$&')}`;
  const nameOf = subjectNamesIn(diff);
  const { before, after } = diff.change;
  const gained = effectRows(diff.gained, before);
  const table = (heading: string, verb: string, rows: readonly EffectRow[], budget: number): string =>
    section(heading, rows, (row) => effectLine(row, nameOf, rows === gained), budget, effectHead(verb));
  return [
    `### Access review: ${verdictOf(diff, unknown.length > 0)}`,
    section('Changed settings', diff.settings, bullet, BUDGETS.settings),
    section('Findings', [...groupBy(findings, kindOf).values()], findingLine, BUDGETS.findings),
    table('Gained', 'Can now', gained, BUDGETS.gained),
    risks && `**New risks:** ${risks}`,
    section('Side effects', sideEffectLines(gained), (line) => line(), BUDGETS.sideEffects),
    section('Not analysed', unknown, bullet, BUDGETS.unknown),
    inertAdvice(diff),
    section(
      'Adopted, which counts as a gain since an export may be stale',
      diff.adopted.map(mention),
      bullet,
      BUDGETS.adopted,
    ),
    table('Lost', 'Can no longer', effectRows(diff.lost, after), BUDGETS.lost),
    section('Revoked, of unknown roles', unknownLossSentences(diff), bullet, BUDGETS.unknownLosses),
    table('Not revoked', 'Can still', effectRows(diff.unrevoked, after), BUDGETS.unrevoked),
    section('Schema changes', schemaSentences(diff), bullet, BUDGETS.schemas),
    section('Other edits', editSentences(diff), bullet, BUDGETS.edits),
    others && plain(others, LONGEST_SENTENCE),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Indented, since no text can close such a code block. */
function inertAdvice(diff: Diff): string {
  const block = inertLines(diff)
    .map((line) => `    ${printable(line)}`)
    .join('\n');
  return block === '' || block.length > BUDGETS.inert ? '' : `${INERT_ADVICE}\n\n${block}`;
}

/** Every risk that anyone gains, worst first. There are few enough risks that this is never cut. */
function newRisksOf(gained: readonly RankedChange[]): string {
  const hazards = gained.flatMap((change) => change.hazards).sort((left, right) => scoreOf(right) - scoreOf(left));
  const distinct = uniqueBy(hazards, ({ risk }) => risk);
  const worthNaming = distinct.filter(({ risk }) => !risk.isLastResort || distinct.length === 1);
  const named = worthNaming.map((hazard) => (isHigh(hazard) ? `**${nameOfRisk(hazard)}**` : nameOfRisk(hazard)));
  return named.join('; ');
}

function verdictOf(
  { findings, gained, lost, unrevoked, unknownLosses, adopted, schemaChanges, settings }: Diff,
  hasUnknown: boolean,
): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const subjects = (changes: readonly RankedChange[], verb: string, more = ''): string => {
    const count = new Set(changes.map(subjectKeyOf)).size;
    return count > 0 ? `${counted(count, 'subject')} ${verb}${count === 1 ? 's' : ''} access${more}` : '';
  };
  const worst = gained.at(0)?.hazards[0];
  const danger = worst?.risk.title ?? 'high risk';
  const isCertain = !hasUnknown && adopted.length + unrevoked.length + unknownLosses.length === 0;
  const parts = [
    subjects(gained, 'gain', isHigh(worst) ? ` (${danger})` : ''),
    subjects(lost, 'lose'),
    gained.length + lost.length === 0 ? `no ${isCertain ? '' : 'known '}change in access` : '',
    unknownLosses.length > 0 ? 'grants of unknown roles are revoked' : '',
    adopted.length > 0 ? `${counted(adopted.length, 'object')} ${adopted.length === 1 ? 'is' : 'are'} adopted` : '',
    schemaChanges.length > 0 ? 'schemas change' : '',
    settings.length > 0 ? 'settings change' : '',
    hasUnknown ? 'some of it was not analysed' : '',
  ];
  const [first, ...rest] = parts.filter(Boolean);
  // "No change in access and schemas change" would read as if the schemas stayed the same.
  const isContrast = gained.length + lost.length === 0 && rest.length > 0;
  const summary = isContrast ? `${first}, but ${listed(rest)}` : listed([first, ...rest]);
  return `${errors > 0 ? `do not merge, ${counted(errors, 'error')}; ` : ''}${summary}`;
}

function section<T>(
  heading: string,
  items: readonly T[],
  lineOf: (item: T) => string,
  budget: number,
  head = '',
): string {
  if (items.length === 0) return '';
  const lines: string[] = [];
  let spent = 0;
  for (const item of items) {
    const line = lineOf(item);
    if ((spent += line.length) > budget) break;
    lines.push(line);
  }
  const rest = items.length - lines.length;
  const more = rest > 0 ? `\n\n${rest} more did not fit. \`cdk8s-rbac diff\` lists them all.` : '';
  return `**${heading}**\n\n${[head, ...lines].filter(Boolean).join('\n')}${more}`;
}

/** One edit can break a guardrail, or cause the same finding, through hundreds of bindings. */
function kindOf({ finding, key }: Reported): string {
  return `${finding.check} ${key?.group ?? ''}`;
}

function findingLine(alike: readonly Reported[]): string {
  const [finding, ...like] = alike.map((each) => each.finding);
  const more =
    like.length > 0
      ? `; **${like.length} more** like it, in ${plain(abridged(unique(like.map(({ object }) => object || 'the config')), 2), LONGEST_CELL)}`
      : '';
  const { severity, object, message, check } = finding;
  const subject = [object, formatPosition(finding)].filter(Boolean).join(', ');
  return `- **${severity}**${subject && ` in ${plain(subject, LONGEST_CELL)}`}: ${plain(message, LONGEST_SENTENCE)} (\`${check}\`)${more}`;
}
