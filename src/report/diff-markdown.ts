import { compareText, groupBy, unique, uniqueBy } from '../model/support/collections';
import { formatPosition, labelOf, mention, positionOf } from '../model/objects/manifest';
import { Hazard, scoreOf, severityOfHazard } from '../model/access/risk';
import { abridged, counted, listed } from '../model/support/text';
import { describeRole } from '../platforms/common/role-names';
import { describeSubject } from '../platforms/common/subjects';
import type { Reported } from '../review/analysis';
import type { Diff } from '../review/diff';
import { exampleOf } from '../review/diff/access-comparison';
import type { RankedChange } from '../review/diff/ranking';
import {
  otherChangesSentence,
  placeOf,
  remarksOn,
  schemaSentences,
  subjectKeyOf,
  unknownLossSentences,
  unknownSentences,
} from './diff-entries';
import { plain, tableHead, tableRow } from './markdown';

/** In characters. With the headings they stay under the 65,536 of a GitHub comment, even at two bytes each. */
const BUDGETS = {
  settings: 2_500,
  findings: 6_000,
  gained: 8_500,
  lost: 2_500,
  unknownLosses: 700,
  unrevoked: 1_500,
  adopted: 1_000,
  schemas: 2_000,
  unknown: 3_000,
};
const LONGEST_CELL = 300;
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
  const table = (verb: string): string => tableHead(['Risk', 'Who', verb, 'Where', 'Because']);
  return [
    `### Access review: ${verdictOf(diff, unknown.length > 0)}`,
    section('Changed settings', diff.settings, bullet, BUDGETS.settings),
    section('Findings', [...groupBy(findings, kindOf).values()], findingLine, BUDGETS.findings),
    section('Not analysed', unknown, bullet, BUDGETS.unknown),
    risks && `**New risks:** ${risks}`,
    section('Gained', rowsOf(diff.gained), (row) => rowLine(row, true), BUDGETS.gained, table('Can now')),
    section(
      'Adopted, which counts as a gain since an export may be stale',
      diff.adopted.map(mention),
      bullet,
      BUDGETS.adopted,
    ),
    section('Lost', rowsOf(diff.lost), (row) => rowLine(row, false), BUDGETS.lost, table('Can no longer')),
    section('Revoked, of unknown roles', unknownLossSentences(diff), bullet, BUDGETS.unknownLosses),
    section('Not revoked', rowsOf(diff.unrevoked), (row) => rowLine(row, false), BUDGETS.unrevoked, table('Can still')),
    section('Schema changes', schemaSentences(diff), bullet, BUDGETS.schemas),
    others && plain(others, LONGEST_SENTENCE),
  ]
    .filter(Boolean)
    .join('\n\n');
}

const whoOf = ({ estate, grant }: RankedChange): string => describeSubject(estate, grant.subject);

function nameOf({ risk }: Hazard): string {
  return plain(risk.title ?? risk.ability);
}

/** Every risk that anyone gains, worst first. There are few enough risks that this is never cut. */
function newRisksOf(gained: readonly RankedChange[]): string {
  const hazards = gained.flatMap((change) => change.hazards).sort((left, right) => scoreOf(right) - scoreOf(left));
  const distinct = uniqueBy(hazards, ({ risk }) => risk);
  const worthNaming = distinct.filter(({ risk }) => !risk.isLastResort || distinct.length === 1);
  const named = worthNaming.map((hazard) => (isHigh(hazard) ? `**${nameOf(hazard)}**` : nameOf(hazard)));
  return named.join('; ');
}

function isHigh(hazard: Hazard | undefined): boolean {
  return hazard !== undefined && severityOfHazard(hazard) === 'warning';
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

/** What one binding changes for one subject, the most dangerous place first. */
type Effect = readonly RankedChange[];

/** Effects that are the same but for subject and place share a row. */
function rowsOf(changes: readonly RankedChange[]): Effect[][] {
  const effects = [...groupBy(changes, ({ grant }) => grant.binding).values()].flatMap((own) =>
    [...groupBy(own, subjectKeyOf).values()].map((all) => {
      const telling = all.filter(({ grant }) => !grant.isMembership);
      return telling.length > 0 ? telling : all.slice(0, 1);
    }),
  );
  const keyOf = (effect: Effect): string =>
    JSON.stringify([
      isHigh(effect[0].hazards[0]),
      // A role whose rights have no holder, such as one from a catalog, is told from others by its name alone.
      !effect[0].excess[0].right.holder && effect[0].grant.role,
      remarksOn(effect[0], true),
      effect[0].excess.map(({ right }) => [effect[0].domain.rightKey(right), right.holder && labelOf(right.holder)]),
    ]);
  return [...groupBy(effects, keyOf).values()];
}

function some(items: readonly string[], noun: string, most: number): string {
  const distinct = unique(items);
  return `${distinct.length > most + 1 ? `**${counted(distinct.length, noun)}:** ` : ''}${plain(abridged(distinct, most), LONGEST_CELL)}`;
}

/** Of many places, the clusters tell more than the first few would. */
function whereOf(changes: readonly RankedChange[]): string {
  const places = unique(changes.map(placeOf));
  const areas = unique(changes.flatMap(({ domain, estate, grant }) => domain.areaOf(estate, grant.place) ?? []));
  if (places.length <= 3 || areas.length === 0) return some(places, 'place', 2);
  return `**${counted(places.length, 'place')}** in ${plain(abridged(areas.sort(compareText), 16), LONGEST_CELL)}`;
}

function rowLine(effects: readonly Effect[], isGain: boolean): string {
  const changes = effects.map(([first]) => first);
  const [[change, ...beside]] = effects;
  const { domain, estate, hazards, excess, grant, doubt } = change;
  const { right } = excess[0];
  // Rancher applies some rules in several places.
  const rules = [change, ...beside].flatMap((each) => each.excess.map((part) => each.domain.rightKey(part.right)));
  const others = unique(rules).length - 1;
  const remarks = remarksOn(change, isGain).map((remark) => `; ${remark}`);
  // The last object on the path that the user wrote is where the reviewer has to look.
  const path = [grant.binding, ...(right.trail?.() ?? [])];
  const last = path.reduce((found, step, index) => (step.isManaged ? index : found), 0);
  const source = path[last];
  const position = formatPosition(positionOf(source, source === right.holder ? right.field : ''));
  const next = path[last + 1] ? labelOf(path[last + 1]) : last === 0 && grant.role;
  const origin = `${describeRole(estate, labelOf(source))}${position && ` (${position})`}${next ? ` ${last === 0 ? 'binds' : 'inherits'} ${describeRole(estate, next)}` : ''}`;
  const via = unique(changes.map((each) => each.grant.role)).filter(
    (role) => role !== labelOf(source) && role !== next,
  );
  return tableRow([
    `${isHigh(hazards[0]) ? '**high:** ' : ''}${abridged(hazards.map(nameOf), 3)}`,
    some(uniqueBy(changes, subjectKeyOf).map(whoOf), 'subject', 5),
    `${plain(domain.describeRequest(exampleOf(change).request), LONGEST_CELL)}${doubt ? ', unless an unknown role did' : ''}`,
    whereOf(changes),
    plain(`${origin}: ${domain.describeRight(right)}`, LONGEST_CELL) +
      plain(
        `${others > 0 ? `, and ${counted(others, 'more rule')}` : ''}${
          via.length > 0
            ? `; through ${abridged(
                via.map((role) => describeRole(estate, role)),
                2,
              )}`
            : ''
        }`,
        LONGEST_CELL,
      ) +
      plain(remarks.join(''), LONGEST_CELL),
  ]);
}
