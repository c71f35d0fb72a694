import { Hazard, hazardsToName, severityOfHazard } from '../model/access/risk';
import type { Estate } from '../model/objects/estate';
import { formatPosition, labelOf, positionOf } from '../model/objects/manifest';
import { compareText, groupBy, memoized, unique, uniqueBy } from '../model/support/collections';
import { abridged, counted } from '../model/support/text';
import { tableOf } from '../platforms/access-table';
import { describeRole } from '../platforms/common/role-names';
import { exampleOf } from '../review/diff/access-comparison';
import type { RankedChange } from '../review/diff/ranking';
import { placeOf, remarksOn, subjectKeyOf, SubjectNames } from './diff-entries';
import { plain, tableHead, tableRow } from './markdown';

export const LONGEST_CELL = 300;

/** What one binding changes for one subject. Each list has its most dangerous change first. */
interface Effect {
  /** Never empty. */
  readonly changes: readonly RankedChange[];
  /** The changes in the places that the binding is for. The others are side effects. */
  readonly direct: readonly RankedChange[];
  readonly places: readonly unknown[];
}

/** Effects that one row of a table shows. */
export type EffectRow = readonly Effect[];

export function nameOfRisk({ risk }: Hazard): string {
  return plain(risk.title ?? risk.ability);
}

export function isHigh(hazard: Hazard | undefined): boolean {
  return hazard !== undefined && severityOfHazard(hazard) === 'warning';
}

function isDirect({ domain, grant }: RankedChange): boolean {
  const { role, target } = grant.row;
  const parts = role.at(target);
  const key = domain.placeKey(grant.place);
  // A change that is narrowed to one place is that of a namespace or scope that has moved.
  if (key !== domain.placeKey(parts[grant.part].place)) return true;
  return key === domain.placeKey(parts === role.outline ? domain.boundedPart(grant).place : target);
}

function effectOf(all: readonly RankedChange[]): Effect {
  const telling = all.filter(({ grant }) => !grant.isMembership);
  const changes = telling.length > 0 ? telling : all.slice(0, 1);
  const direct = changes.filter(isDirect);
  const [{ domain, grant }] = changes;
  const places = direct.length > 0 ? direct.map((change) => change.grant.place) : [grant.row.target];
  return { changes, direct, places: uniqueBy(places, domain.placeKey) };
}

/** Tells whether the other side of a comparison binds the same role to the same subject in the same place. */
function bindingTest(other: Estate): (change: RankedChange) => boolean {
  const keyOf = (domain: RankedChange['domain'], { subject, role, target }: RankedChange['grant']['row']): string =>
    `${subject.kind} ${subject.name}\0${role.label}\0${domain.placeKey(target)}`;
  const keysIn = memoized(
    (domain: RankedChange['domain']) =>
      new Set(
        tableOf(other)
          .in(domain)
          .rows.filter(({ origin }) => origin !== 'existing')
          .map((row) => keyOf(domain, row)),
      ),
  );
  return ({ domain, grant }) => keysIn(domain).has(keyOf(domain, grant.row));
}

/**
 * In a row, every subject has the role in every place. Only for an edit of a role do subjects with different places
 * share a row, which then says so: its holders may be hundreds, and none of their bindings is new.
 */
export function effectRows(changes: readonly RankedChange[], other: Estate): EffectRow[] {
  const isBoundOnBothSides = bindingTest(other);
  const effects = [...groupBy(changes, ({ grant }) => grant.binding).values()].flatMap((own) =>
    [...groupBy(own, subjectKeyOf).values()].map(effectOf),
  );
  const isRoleEdit = ({ changes: [first], direct }: Effect): boolean =>
    isBoundOnBothSides(first) &&
    first.otherExpires === undefined &&
    direct.every(
      ({ domain, grant }) =>
        domain.placeKey(grant.place) === domain.placeKey(grant.row.role.at(grant.row.target)[grant.part].place),
    );
  const keyOf = (effect: Effect): string => {
    const [first] = effect.changes;
    const rights = (effect.direct[0] ?? first).excess.map(({ right }) => first.domain.rightKey(right));
    return JSON.stringify([
      isHigh(first.hazards[0]),
      first.grant.role,
      remarksOn(first, true),
      isRoleEdit(effect),
      rights,
    ]);
  };
  return [...groupBy(effects, keyOf).values()].flatMap((alike) => {
    const exact = [...groupBy(bySubject(alike), placesKeyOf).values()].map((subjects) => subjects.flat());
    return isRoleEdit(alike[0]) && exact.length > 3 ? [alike] : exact;
  });
}

function bySubject(effects: readonly Effect[]): Effect[][] {
  return [...groupBy(effects, ({ changes }) => subjectKeyOf(changes[0])).values()];
}

function placesKeyOf(effects: readonly Effect[]): string {
  return unique(effects.flatMap(({ changes, places }) => places.map(changes[0].domain.placeKey)))
    .sort(compareText)
    .join('\0');
}

function some(items: readonly string[], noun: string, most: number): string {
  const distinct = unique(items);
  return `${distinct.length > most + 1 ? `**${counted(distinct.length, noun)}:** ` : ''}${plain(abridged(distinct, most), LONGEST_CELL)}`;
}

/** Of many places, the clusters tell more than the first few would. */
function whereOf(row: EffectRow): string {
  const [{ domain, estate }] = row[0].changes;
  const all = row.flatMap(({ places }) => places);
  const places = unique(all.map((place) => domain.describePlace(estate, place)));
  const areas = unique(all.flatMap((place) => domain.areaOf(estate, place) ?? []));
  const start = unique(bySubject(row).map(placesKeyOf)).length > 1 ? 'wherever each holds it: ' : '';
  if (places.length <= 3 || areas.length === 0) return start + some(places, 'place', 2);
  const such = `, such as ${plain(places[0], LONGEST_CELL)}`;
  return `${start}**${counted(places.length, 'place')}** in ${plain(abridged(areas.sort(compareText), 16), LONGEST_CELL)}${such}`;
}

/** The last object on the path that the user wrote is where the reviewer has to look. */
function causeOf({ domain, estate, grant, excess }: RankedChange, changes: readonly RankedChange[]): string {
  const [{ right }] = excess;
  const path = [grant.binding, ...(right.trail?.() ?? [])];
  const last = path.reduce((found, step, index) => (step.isManaged ? index : found), 0);
  const source = path[last];
  const position = formatPosition(positionOf(source, source === right.holder ? right.field : ''));
  const inherited = last > 0 && path[last + 1] ? ` inherits ${describeRole(estate, labelOf(path[last + 1]))}` : '';
  const origin = `${describeRole(estate, labelOf(source))}${position && ` (${position})`}${inherited}`;
  // Rancher applies some rules in several places.
  const others = unique(changes.flatMap((each) => each.excess.map((part) => domain.rightKey(part.right)))).length - 1;
  const more = others > 0 ? `, and ${counted(others, 'more rule')}` : '';
  return plain(`${origin}: ${domain.describeRight(right)}`, LONGEST_CELL) + more;
}

function riskCell(changes: readonly RankedChange[]): string {
  const hazards = hazardsToName(changes.flatMap((change) => change.hazards));
  return `${isHigh(hazards[0]) ? '**high:** ' : ''}${abridged(hazards.map(nameOfRisk), 3)}`;
}

export function effectHead(verb: string): string {
  return tableHead(['Who', 'Role', 'Where', verb, 'Risk', 'Because']);
}

export function effectLine(row: EffectRow, nameOf: SubjectNames, isGain: boolean): string {
  const [{ changes, direct }] = row;
  const change = direct[0] ?? changes[0];
  const { domain, estate, grant, doubt } = change;
  const elsewhere = direct.length === 0 ? ` in ${placeOf(change)}` : '';
  return tableRow([
    some(
      row.map((effect) => nameOf(effect.changes[0])),
      'subject',
      5,
    ),
    plain([describeRole(estate, grant.role), ...remarksOn(change, isGain)].join('; '), LONGEST_CELL),
    whereOf(row),
    `${plain(domain.describeRequest(exampleOf(change).request) + elsewhere, LONGEST_CELL)}${doubt ? ', unless an unknown role did' : ''}`,
    riskCell(changes),
    causeOf(change, direct.length > 0 ? direct : changes),
  ]);
}

/** What the platform adds outside the places of some rows: a list item for each role and mechanism, the most dangerous first. */
export function sideEffectLines(rows: readonly EffectRow[]): (() => string)[] {
  const sideEffects = rows
    .flat()
    .flatMap(({ changes, direct }) =>
      changes.filter((change) => !direct.includes(change) && !change.grant.isMembership),
    )
    .sort((left, right) => right.score - left.score);
  return [...groupBy(sideEffects, ({ grant }) => `${grant.role}\0${grant.how?.key}`).values()].map((alike) => () => {
    const [change] = alike;
    const { domain, estate, grant } = change;
    const request = domain.describeRequest(exampleOf(change).request);
    const risks = riskCell(alike);
    return [
      `- ${plain(`With ${describeRole(estate, grant.role)}: ${request}`, LONGEST_CELL)} in ${some(alike.map(placeOf), 'place', 2)}`,
      grant.how ? ` (${plain(grant.how.text)})` : '',
      risks && `. Risk: ${risks}`,
    ].join('');
  });
}
