import { compareText, groupBy, unique } from '../model/collections';
import type { Finding } from '../model/finding';
import { formatPosition, labelOf, positionOf } from '../model/manifest';
import type { Place } from '../model/place';
import { abridged, counted, listed } from '../model/text';
import { describeCluster } from '../platforms/rancher/places';
import { describeSubject } from '../review/access/subjects';
import type { Diff } from '../review/diff';
import { exampleOf } from '../review/diff/access-changes';
import type { RankedChange } from '../review/risks/danger';
import { severityOfHazard } from '../review/risks/risk';
import { placeOf, unknownSentences } from './diff-entries';
import { plain, tableHead, tableRow } from './markdown';

/** In characters. With the headings they stay under the 65,536 of a GitHub comment, even at two bytes each. */
const BUDGETS = { settings: 3_000, findings: 8_000, gained: 12_000, lost: 5_000, unknown: 3_000 };
const LONGEST_CELL = 300;
const LONGEST_SENTENCE = 600;

/** A pull-request comment. */
export function diffToMarkdown(diff: Diff): string {
  const unknown = unknownSentences(diff);
  // The tables show new risks already, and notes are for `check`.
  const findings = diff.findings.filter(
    ({ severity, check }) =>
      severity === 'error' || (severity === 'warning' && !(check.startsWith('risk-') && diff.gained.length > 0)),
  );
  const bullet = (sentence: string): string =>
    `- ${plain(sentence, LONGEST_SENTENCE).replace(/^[-+]|(?<=^\d+)[.)]/, '\\$&')}`;
  const table = (verb: string): string => tableHead(['Risk', 'Who', verb, 'Where', 'Because']);
  return [
    `### Access review: ${verdictOf(diff, unknown.length > 0)}`,
    section('Changed settings', diff.settings, bullet, BUDGETS.settings),
    section('Findings', [...groupBy(findings, kindOf).values()], findingLine, BUDGETS.findings),
    section('Gained', rowsOf(diff.gained), rowLine, BUDGETS.gained, table('Can now')),
    section('Lost', rowsOf(diff.lost), rowLine, BUDGETS.lost, table('Can no longer')),
    section('Not analysed', unknown, bullet, BUDGETS.unknown),
  ]
    .filter(Boolean)
    .join('\n\n');
}

const whoOf = ({ estate, grant }: RankedChange): string => describeSubject(estate, grant.subject);

function verdictOf({ findings, gained, lost, settings }: Diff, hasUnknown: boolean): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const subjects = (changes: readonly RankedChange[], verb: string, more = ''): string => {
    const count = new Set(changes.map(whoOf)).size;
    return count > 0 ? `${counted(count, 'subject')} ${verb}${count === 1 ? 's' : ''} access${more}` : '';
  };
  const isDangerous = gained.some(({ hazard }) => hazard && severityOfHazard(hazard) === 'warning');
  const parts = [
    subjects(gained, 'gain', isDangerous ? ' (high risk)' : ''),
    subjects(lost, 'lose'),
    gained.length + lost.length === 0 ? `no ${hasUnknown ? 'known ' : ''}change in access` : '',
    settings.length > 0 ? 'settings change' : '',
    hasUnknown ? 'some of it was not analysed' : '',
  ];
  return `${errors > 0 ? `do not merge, ${counted(errors, 'error')}; ` : ''}${listed(parts.filter(Boolean))}`;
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

/** One edit can break a guardrail, or draw the same finding, through hundreds of bindings. */
function kindOf({ check, effect, message }: Finding): string {
  return effect === 'forbidden' ? `${check} ${message.split(':')[0]}` : check;
}

function findingLine([finding, ...like]: readonly Finding[]): string {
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
    [...groupBy(own, whoOf).values()].map((all) => {
      const telling = all.filter(({ grant }) => !grant.isMembership);
      return telling.length > 0 ? telling : all.slice(0, 1);
    }),
  );
  const keyOf = (effect: Effect): string =>
    JSON.stringify([
      effect[0].hazard && severityOfHazard(effect[0].hazard),
      effect[0].domain.name === 'azure' && effect[0].grant.role,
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
  if (places.length <= 3 || changes[0].domain.name === 'azure') return some(places, 'place', 2);
  const clusters = unique(
    changes.map(({ estate, grant }) =>
      describeCluster(estate, (grant.place as Place).cluster).replace(/^cluster /, ''),
    ),
  );
  return `**${counted(places.length, 'place')}** in ${plain(abridged(clusters.sort(compareText), 16), LONGEST_CELL)}`;
}

function rowLine(effects: readonly Effect[]): string {
  const changes = effects.map(([first]) => first);
  const [[change, ...beside]] = effects;
  const { domain, hazard, excess, grant, doubt } = change;
  const { right } = excess[0];
  const others = beside.reduce((count, each) => count + each.excess.length, excess.length - 1);
  const isHigh = hazard && severityOfHazard(hazard) === 'warning';
  // The last object on the path that the user wrote is where the reviewer has to look.
  const path = [grant.binding, ...(right.trail?.() ?? [])];
  const last = path.reduce((found, step, index) => (step.isManaged ? index : found), 0);
  const source = path[last];
  const position = formatPosition(positionOf(source, source === right.holder ? right.field : ''));
  const next = path[last + 1] ? labelOf(path[last + 1]) : last === 0 && grant.role;
  const origin = `${labelOf(source)}${position && ` (${position})`}${next ? ` ${last === 0 ? 'binds' : 'inherits'} ${next}` : ''}`;
  const via = unique(changes.map((each) => each.grant.role)).filter(
    (role) => role !== labelOf(source) && role !== next,
  );
  return tableRow([
    hazard ? `${isHigh ? '**high:** ' : ''}${plain(hazard.risk.ability)}` : '',
    some(changes.map(whoOf), 'subject', 5),
    `${plain(domain.describeRequest(exampleOf(change).request), LONGEST_CELL)}${doubt ? ', unless an unknown role did' : ''}`,
    whereOf(changes),
    plain(`${origin}: ${domain.describeRight(right)}`, LONGEST_CELL) +
      plain(
        `${others > 0 ? `, and ${counted(others, 'more rule')}` : ''}${via.length > 0 ? `; through ${abridged(via, 2)}` : ''}`,
        LONGEST_CELL,
      ),
  ]);
}
