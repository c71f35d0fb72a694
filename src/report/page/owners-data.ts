import type { Subject } from '../../model/access/grant';
import type { Estate } from '../../model/objects/estate';
import { compareText, getOrAdd, uniqueBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { membersOf, peopleOf, Person } from '../../platforms/common/people';
import { RecordedPlace, recordOf } from '../../review/record';
import type { RecordedGrant } from '../../review/record/grants';
import { describeRisks, grantLine } from '../record-markdown';
import { subjectLink } from './cells';
import type { OwnersData, OwnerData, PersonData, StoredLine } from './owner-views';
import type { Cell } from './view';

function peopleBehind(estate: Estate, subject: Subject): readonly Readonly<Person>[] {
  const person = subject.kind === 'group' ? undefined : peopleOf(estate).withId(subject.name);
  return person ? [person] : membersOf(estate, subject);
}

/** The access record as the page stores it. It is made here, so that the page shows the very lines that `record` writes. */
export function ownersDataOf(estate: Estate): OwnersData {
  const cells: Cell[] = [];
  const indexes = new Map<string, number>();
  const store = (cell: Cell): number => getOrAdd(indexes, JSON.stringify(cell), () => cells.push(cell) - 1);
  const people: Record<number, PersonData[]> = {};

  const storeGrant = (where: string, grant: RecordedGrant): StoredLine => {
    const { subject, who, role, terms, remarks, expires = '', reason = '', risks } = grant;
    const subjectCell = store({ ...subjectLink(estate, subject), text: who });
    people[subjectCell] ??= peopleBehind(estate, subject).map(({ id, lastLogin, isDisabled }) => ({
      link: subjectLink(estate, { kind: 'user', name: id }),
      lastLogin,
      isDisabled,
    }));
    const roleCell = store([role, ...terms, ...remarks]);
    return [store(where), subjectCell, roleCell, store(expires), store(reason), store(describeRisks(risks))];
  };
  const linesOf = (places: readonly RecordedPlace[]): StoredLine[] =>
    places.flatMap(({ where, grants }) => {
      const lines = grants.map((grant) => ({ grant, text: grantLine(grant) }));
      return uniqueBy(lines, ({ text }) => text)
        .sort((left, right) => compareText(left.text, right.text))
        .map(({ grant }) => storeGrant(where, grant));
    });

  try {
    const { owners, defaultOwner } = recordOf(estate);
    const stored = owners.map(({ owner, places }): OwnerData => ({
      name: owner,
      reviewers: estate.config.owners?.[owner].reviewers ?? [],
      lines: linesOf(places),
      countersigned: owner === defaultOwner ? owners.flatMap((each) => linesOf(each.countersigned)) : [],
      facts: places
        .filter(({ facts }) => facts.length > 0)
        .map(({ where, facts }) => [where, [...facts].sort(compareText)]),
    }));
    return { cells, people, owners: stored };
  } catch (error) {
    // The input may be only a part of the estate, and the other views do not depend on owners.
    if (!(error instanceof InputError)) throw error;
    return { cells, people, owners: [], fault: error.message };
  }
}
