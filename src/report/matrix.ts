import { compareText, getOrAdd, groupBy, unique } from '../model/support/collections';
import type { AnyDomain } from '../model/access/domain';
import { Estate } from '../model/objects/estate';
import type { Grant, Right } from '../model/access/grant';
import type { JsonObject } from '../model/support/json';
import { formatPosition, labelOf, positionOf } from '../model/objects/manifest';
import { expandRow, Row } from '../model/access/row';
import { tableOf } from '../platforms/access-table';
import { describeRole, displayNameOfRole } from '../platforms/common/role-names';
import { describeSubject, subjectToJson } from '../platforms/common/subjects';
import { csvLine } from './csv';
import { plain, tableHead, tableRow } from './markdown';
import type { RoleNode } from './role-graph';
import { formatJson } from './text';

/** What one binding gives one subject in one place. */
export interface MatrixRow {
  readonly domain: AnyDomain;
  readonly grant: Grant;
  readonly who: string;
  readonly place: string;
  readonly rights: SortedRights;
}

/** Grants with the same list of rights share this. */
export interface SortedRights {
  readonly known: readonly Right[];
  /** The known rights in words, with nothing left out. */
  readonly described: readonly string[];
  /** What is not known, a sentence each. */
  readonly unknown: readonly string[];
}

const sortedLists = new WeakMap<readonly Right[], SortedRights>();

export function sortedRights(domain: AnyDomain, rights: readonly Right[]): SortedRights {
  return getOrAdd(sortedLists, rights, () => {
    const known = rights.filter((right) => !right.doubt && domain.isUsable(right));
    return {
      known,
      described: unique(known.map((right) => domain.describeRight(right, true))),
      unknown: unique(rights.flatMap(({ doubt }) => doubt?.text ?? [])),
    };
  });
}

/** What is not known of a row, in any of its places. */
export function unknownsOf(domain: AnyDomain, row: Row): string[] {
  return unique(expandRow(row).flatMap(({ rights }) => sortedRights(domain, rights).unknown));
}

/**
 * The matrix in order of subject, one row at a time, since all of it can be far larger than the estate. It leaves out
 * what every Rancher member gets, which is to see their own cluster, project and namespaces.
 */
export function* matrixOf(estate: Estate): Generator<MatrixRow> {
  const rows = tableOf(estate).parts.flatMap(({ domain, rows: own }) => own.map((row) => ({ domain, row })));
  const bySubject = [...groupBy(rows, ({ row }) => describeSubject(estate, row.subject))];
  for (const [who, own] of bySubject.sort(([left], [right]) => compareText(left, right))) {
    for (const { domain, row } of own) {
      for (const grant of expandRow(row)) {
        if (grant.isMembership) continue;
        const place = domain.describePlace(estate, grant.place);
        yield { domain, grant, who, place, rights: sortedRights(domain, grant.rights) };
      }
    }
  }
}

/** The lines of `{grants, roles}`. */
export function* matrixToJson(estate: Estate, roles: readonly RoleNode[]): Generator<string> {
  yield '{';
  yield* jsonList('grants', grantsToJson(estate), ',');
  yield* jsonList('roles', roles, '');
  yield '}';
}

function* jsonList(key: string, items: Iterable<object>, ending: string): Generator<string> {
  let previous: string | undefined;
  for (const item of items) {
    yield previous === undefined ? `  "${key}": [` : `${previous},`;
    previous = `    ${formatJson(item).replaceAll('\n', '\n    ')}`;
  }
  yield previous === undefined ? `  "${key}": []${ending}` : `${previous}\n  ]${ending}`;
}

function* grantsToJson(estate: Estate): Generator<JsonObject> {
  const rightsAsJson = new WeakMap<SortedRights, JsonObject>();
  for (const { domain, grant, place, rights } of matrixOf(estate)) {
    const { file, line } = positionOf(grant.binding);
    yield {
      ...subjectToJson(estate, grant.subject),
      role: grant.role,
      place,
      ...domain.placeToJson(grant.place),
      ...getOrAdd(rightsAsJson, rights, () => domain.rightsToJson(rights.known)),
      unknown: rights.unknown,
      how: grant.how?.text,
      binding: labelOf(grant.binding),
      file,
      line,
      reason: grant.row.reason,
      expires: grant.row.expires,
    };
  }
}

const HEADINGS = ['Subject', 'Role', 'Place', 'Access', 'Unknown', 'Binding', 'Written at', 'Reason', 'Expires'];

function cellsOf({ grant: { binding, row }, who, place, rights }: MatrixRow, role: string): string[] {
  return [
    who,
    role,
    place,
    rights.described.join('; '),
    rights.unknown.join('; '),
    labelOf(binding),
    formatPosition(positionOf(binding)),
    row.reason ?? '',
    row.expires ?? '',
  ];
}

export function* matrixToMarkdown(estate: Estate): Generator<string> {
  yield tableHead(HEADINGS);
  for (const row of matrixOf(estate))
    yield tableRow(cellsOf(row, describeRole(estate, row.grant.role)).map((cell) => plain(cell)));
}

export function* matrixToCsv(estate: Estate): Generator<string> {
  // Scripts match the label in the column Role, so the display name has a column of its own.
  yield csvLine([...HEADINGS, 'Role display name']);
  for (const row of matrixOf(estate)) {
    const { role } = row.grant;
    yield csvLine([...cellsOf(row, role), displayNameOfRole(estate, role) ?? '']);
  }
}
