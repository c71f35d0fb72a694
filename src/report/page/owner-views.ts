import { parseExpiry } from '../../model/objects/expiry';
import { InputError } from '../../model/support/errors';
import { didYouMean, quote } from '../../model/support/text';
import type { Address, Cell, Link, Table, View } from './view';

/** One line of the record, as indexes into `OwnersData.cells`. */
export type StoredLine = readonly [
  place: number,
  subject: number,
  role: number,
  expires: number,
  reason: number,
  risks: number,
];

export interface PersonData {
  readonly link: Link;
  /** As in `Person`. */
  readonly lastLogin?: number;
  readonly isDisabled: boolean;
}

export interface OwnerData {
  readonly name: string;
  readonly reviewers: readonly string[];
  readonly lines: readonly StoredLine[];
  /** For the default owner: the lines of other owners that it approves too. */
  readonly countersigned: readonly StoredLine[];
  readonly facts: readonly (readonly Cell[])[];
}

/** The access record, with each distinct cell stored once. */
export interface OwnersData {
  readonly cells: readonly Cell[];
  /** The known people behind a subject, by the index of its cell. */
  readonly people: Readonly<Record<number, readonly PersonData[]>>;
  readonly owners: readonly OwnerData[];
  /** Why there is no record. */
  readonly fault?: string;
}

const DAY = 86_400_000;
const SOON_DAYS = 30;
const IDLE_DAYS = 90;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

function markOfExpiry(expires: string, now: number): string[] {
  if (expires === '') return [];
  const end = parseExpiry(expires);
  if (end === undefined) return ['its expiry is not a date, so it never expires'];
  if (end < now) return ['expired'];
  return end - now <= SOON_DAYS * DAY ? ['expires soon'] : [];
}

function markOfPerson({ link, lastLogin, isDisabled }: PersonData, now: number): string[] {
  if (isDisabled) return [`${link.text} is disabled`];
  if (lastLogin === undefined || now - lastLogin <= IDLE_DAYS * DAY) return [];
  return [`${link.text} has no login ${lastLogin === 0 ? 'on record' : `since ${dayOf(lastLogin)}`}`];
}

function marksOf({ cells, people }: OwnersData, [, subject, , expires]: StoredLine, now: number): string[] {
  return [...markOfExpiry(String(cells[expires]), now), ...people[subject].flatMap((each) => markOfPerson(each, now))];
}

function marksNote(now: number): string {
  return `As of ${dayOf(now)} (UTC), by this device's clock, a line is marked if it has expired or does within ${SOON_DAYS} days, or if the exports show no login of one of its people in ${IDLE_DAYS} days.`;
}

function requireRecord({ fault }: OwnersData): void {
  if (fault) throw new InputError(fault);
}

export function ownersView(data: OwnersData, now: Date): View {
  requireRecord(data);
  const rows = data.owners.map(({ name, reviewers, lines }) => [
    { text: name, to: { view: 'owner', name } },
    reviewers,
    String(lines.length),
    String(lines.filter((line) => marksOf(data, line, now.getTime()).length > 0).length),
  ]);
  const note = `Choose one to review the grants in its places. ${marksNote(now.getTime())}`;
  return {
    title: 'Owners',
    tables: [{ heading: 'Owners', note, columns: ['Owner', 'Reviewers', 'Grants', 'Marked'], rows }],
  };
}

export function ownerView(data: OwnersData, { name = '' }: Address, now: Date): View {
  requireRecord(data);
  const { cells, people, owners } = data;
  const owner = owners.find((each) => each.name === name);
  if (!owner)
    throw new InputError(
      `there is no owner ${quote(name)}${didYouMean(
        name,
        owners.map((each) => each.name),
      )}`,
    );
  const tableOf = (heading: string, lines: readonly StoredLine[]): Table => ({
    heading,
    columns: ['Place', 'Subject', 'Known people', 'Role', 'Expires', 'Reason', 'Risks', 'Marked'],
    rows: lines.map((line) => {
      const [place, subject, role, expires, reason, risks] = line.map((index) => cells[index]);
      const members = people[line[1]].map(({ link }) => link).filter(({ to }) => to.name !== (subject as Link).to.name);
      return [place, subject, members, role, expires, reason, risks, marksOf(data, line, now.getTime())];
    }),
  });
  const reviewers = owner.reviewers.length > 0 ? `For ${owner.reviewers.join(', ')} to confirm. ` : '';
  const note = `${reviewers}These are the lines of the access record. A group may have more people than are known. ${marksNote(now.getTime())}`;
  return {
    title: `Access that ${name} approves`,
    tables: [
      { ...tableOf('Grants', owner.lines), note, ifEmpty: 'Nothing is granted in these places.' },
      tableOf("Full control and the right to grant, in other owners' places", owner.countersigned),
      { heading: 'What these places hold', columns: ['Place', 'Fact'], rows: owner.facts },
    ],
  };
}
