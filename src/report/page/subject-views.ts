import type { AskedPlace } from '../../model/access/questions';
import { compareText, getOrAdd, unique, uniqueBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { derived, Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import type { Source } from '../../model/objects/manifest';
import type { Row } from '../../model/access/row';
import { tableOf } from '../../platforms/access-table';
import { subjectAsked } from '../../platforms/common/askers';
import { membersOf, peopleOf } from '../../platforms/common/people';
import { describeSubject, displayNameOf } from '../../platforms/common/subjects';
import { doubtsAbout, HeldAccess, heldAccess } from '../../review/held-access';
import { placeAsked } from '../../review/questions';
import { sortedRights } from '../matrix';
import { BINDING_COLUMNS, bindingCells, roleLink, subjectLink } from './cells';
import { extraGroupsAt, isAzurePlace, labelledPlacesAt, scopeAt } from './forms';
import type { Address, Link, Table, View } from './view';

interface KnownSubject {
  readonly subject: Subject;
  readonly link: Link;
  /** Those that name it, under any of its IDs. */
  readonly rows: Row[];
}

/** Everyone whom a binding names, and every person who is known. */
export const knownSubjects = derived((estate): KnownSubject[] => {
  const known = new Map<string, KnownSubject>();
  const entryOf = (subject: Subject): KnownSubject => {
    const link = subjectLink(estate, subject);
    return getOrAdd(known, `${link.to.kind} ${link.to.name}`, () => ({ subject, link, rows: [] }));
  };
  for (const { rows } of tableOf(estate).parts) for (const row of rows) entryOf(row.subject).rows.push(row);
  for (const { id } of peopleOf(estate).all) entryOf({ kind: 'user', name: id });
  return [...known.values()].sort((left, right) => compareText(left.link.text, right.link.text));
});

function groupsOf(estate: Estate, { kind, name }: Subject): Link[] {
  const groups = kind === 'user' ? (peopleOf(estate).withId(name)?.groups ?? []) : [];
  return groups.map((group) => subjectLink(estate, { kind: 'group', name: group }));
}

function namesOf(estate: Estate, { subject, link }: KnownSubject): string[] {
  const person = subject.kind === 'user' ? peopleOf(estate).withId(subject.name) : undefined;
  return [
    link.text,
    subject.name,
    ...(person ? [person.displayName ?? '', ...person.logins, ...person.principals] : []),
  ];
}

export function subjectsView(estate: Estate, { find = '' }: Address): View {
  const found = knownSubjects(estate).filter((each) =>
    namesOf(estate, each).some((name) => name.toLowerCase().includes(find.toLowerCase())),
  );
  return {
    title: find ? `Subjects with "${find}" in their name` : 'Subjects',
    tables: [
      {
        heading: 'Users, groups and other identities',
        note: 'Choose one to see all that it can do.',
        columns: ['Subject', 'ID', 'Bindings', 'Roles bound', 'Known groups'],
        rows: found.map(({ subject, link, rows }) => [
          link,
          subject.name,
          String(unique(rows.map(({ binding }) => binding)).length),
          unique(rows.map(({ role }) => role.label)).map((role) => roleLink(estate, role)),
          groupsOf(estate, subject),
        ]),
        ifEmpty: 'No subject was found.',
      },
    ],
  };
}

function subjectsAt(estate: Estate, address: Address, warn: (warning: string) => void): Subject[] {
  const { kind, name } = address;
  if (!name) throw new InputError('the address names no subject');
  const table = tableOf(estate);
  const groups = extraGroupsAt(address).flatMap((group) => subjectAsked(table, 'group', group, warn));
  const bound = knownSubjects(estate).find(({ link }) => link.to.kind === kind && link.to.name === name)?.subject;
  // These stand for someone whom the input does not identify, so `--as` cannot name them.
  if (bound && (bound.isSymbolic || bound.kind === 'default')) return [bound, ...groups];
  return [...subjectAsked(table, kind === 'group' ? 'group' : 'user', name, warn), ...groups];
}

function placeAt(estate: Estate, address: Address, warn: (warning: string) => void): AskedPlace | undefined {
  const { place, project, namespace } = address;
  if (isAzurePlace(place)) return placeAsked(estate, { azureScope: scopeAt(address) }, warn);
  return placeAsked(estate, { cluster: place, project, namespace }, warn);
}

/** The answer of `can-i --list`. */
export function subjectView(estate: Estate, address: Address): View {
  const warnings: string[] = [];
  const warn = (warning: string): number => warnings.push(warning);
  const subjects = subjectsAt(estate, address, warn);
  const labelled = labelledPlacesAt(estate, address);
  const places = (labelled?.addresses ?? [address]).map((each) => placeAt(estate, each, warn));
  const [within] = places;
  const answers = places.map((place) => heldAccess(tableOf(estate), subjects, place));
  // A place that holds several of the labelled ones is in each answer.
  const held = {
    ...answers[0],
    places: uniqueBy(
      answers.flatMap((answer) => answer.places),
      ({ domain, place }) => domain.placeKey(place),
    ),
  };
  if (held.bypass) warnings.push(`They may do anything in a cluster: ${held.bypass}.`);

  const isApplication = address.kind === 'servicePrincipal' || address.kind === 'principal';
  const asker = isApplication ? { ...subjects[0], kind: address.kind as Subject['kind'] } : subjects[0];
  const where = within ? ` in ${labelled?.words ?? within.domain.describePlace(estate, within.place)}` : '';
  const groups = held.subjects.filter(({ kind }) => kind === 'group').map((group) => displayNameOf(estate, group));
  const note = [
    groups.length > 0 ? `Groups counted: ${unique(groups).join(', ')}.` : 'None of their groups is known.',
    ...(within ? [] : ['The built-in bindings of a cluster are added when you choose that cluster.']),
  ].join(' ');
  return {
    title: `Access of ${describeSubject(estate, asker)}${where}`,
    warnings,
    tables: [{ ...accessTable(estate, held), note }, membersTable(estate, asker)],
  };
}

const ORIGINS: Readonly<Record<Source, string>> = { input: '', existing: 'outside Git', stock: 'built in' };

function accessTable(estate: Estate, { places }: HeldAccess): Table {
  return {
    heading: 'Grants',
    columns: ['Place', 'Role', 'Access', 'Unknown', 'Given to', ...BINDING_COLUMNS],
    rows: places.flatMap(({ domain, where, grants }) =>
      grants.map((held) => {
        const { role, rights, subject, row, how } = held.grant;
        const [binding, ...others] = bindingCells(row);
        return [
          where,
          roleLink(estate, role),
          sortedRights(domain, rights).described,
          doubtsAbout(held),
          subjectLink(estate, subject),
          [binding, ORIGINS[row.origin], how?.text ?? ''].filter(Boolean),
          ...others,
        ];
      }),
    ),
    ifEmpty: 'No binding in this report gives them anything.',
  };
}

function membersTable(estate: Estate, group: Subject): Table {
  return {
    heading: 'Known members',
    note: 'From the exports and the config. The group may have others.',
    columns: ['Member'],
    rows: membersOf(estate, group).map(({ id }) => [subjectLink(estate, { kind: 'user', name: id })]),
  };
}
