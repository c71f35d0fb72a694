import type { Choice } from '../../model/access/questions';
import { unique } from '../../model/support/collections';
import { printable } from '../../model/support/text';
import { csvLine } from '../csv';
import type { RoleNode } from '../role-graph';

/** The part of the page's address after `#`. It names a view and holds its whole question. */
export type Address = Readonly<Record<string, string | undefined>>;

export interface Link {
  readonly text: string;
  readonly to: Address;
}

export type Line = string | Link;
export type Cell = Line | readonly Line[];

export interface Table {
  readonly heading: string;
  readonly note?: Line;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** The column whose every line gets a row of its own in CSV. */
  readonly splitColumn?: string;
  /** What to say if there is no row. Without it, an empty table is left out. */
  readonly ifEmpty?: string;
}

export interface DrawnRole extends RoleNode {
  readonly link: Link;
}

/** What the page shows for one address. The screen, the printed page and the CSV file are all made from it. */
export interface View {
  readonly title: string;
  /** What the reader must know to trust the answer. */
  readonly warnings?: readonly string[];
  readonly tables: readonly Table[];
  /** Roles whose inheritance is drawn after the first table. */
  readonly graph?: { readonly roles: readonly DrawnRole[]; readonly current?: string };
}

/** One part of a view's question. */
export interface Field {
  /** Its key in the address. */
  readonly name: string;
  readonly label: string;
  /** The only values that it takes. The first is the default. */
  readonly choices?: readonly Choice[];
  /** For free text, the values to offer. */
  readonly suggestions?: readonly string[];
  readonly placeholder?: string;
  /** The fields whose choices depend on this one, and which a change of it empties. */
  readonly resets?: readonly string[];
}

export interface Form {
  readonly fields: readonly Field[];
  readonly button: string;
}

export function linesOf(cell: Cell): readonly Line[] {
  return typeof cell === 'string' || 'text' in cell ? [cell] : cell;
}

export function textOf(line: Line): string {
  return typeof line === 'string' ? line : line.text;
}

/** Excel holds 32,767 characters in a cell, and escapes can make a text longer. */
const LONGEST_CELL = 30_000;

/** A cell's text, in as many parts as a spreadsheet needs. A line is cut only if it is too long by itself. */
function partsOf(cell: Cell): string[] {
  const parts: string[] = [];
  for (const line of linesOf(cell).map((each) => printable(textOf(each)))) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + line.length + 2 <= LONGEST_CELL) parts[parts.length - 1] += `; ${line}`;
    else
      for (let start = 0; start === 0 || start < line.length; start += LONGEST_CELL)
        parts.push(line.slice(start, start + LONGEST_CELL));
  }
  return parts;
}

/** One row of a table, as one or more of a sheet. Each repeats the cells that fit in one. */
function sheetRows({ columns, splitColumn }: Table, row: readonly Cell[]): string[][] {
  const cells = columns.map((column, index) =>
    column === splitColumn ? linesOf(row[index]).flatMap(partsOf) : partsOf(row[index]),
  );
  const count = Math.max(1, ...cells.map(({ length }) => length));
  return Array.from({ length: count }, (_, number) =>
    cells.map((parts) => (parts.length === 1 ? parts[0] : (parts[number] ?? ''))),
  );
}

/** A whole view in one sheet: its question, its warnings, and each table after its note. The first column names the part. */
export function* viewToCsv({ title, warnings = [], tables }: View): Generator<string> {
  const columns = unique(tables.filter(({ rows }) => rows.length > 0).flatMap((table) => table.columns));
  const remark = (section: string, text: Line): string[] =>
    partsOf(text).map((part) => csvLine([section, ...columns.map(() => ''), part]));
  yield csvLine(['Section', ...columns, 'Note']);
  yield* remark('Question', title);
  for (const warning of warnings) yield* remark('Warning', warning);
  for (const table of tables) {
    const { heading, note, rows, ifEmpty } = table;
    if (rows.length === 0 && !ifEmpty) continue;
    if (note) yield* remark(heading, note);
    if (rows.length === 0 && ifEmpty) yield* remark(heading, ifEmpty);
    const indexes = columns.map((column) => table.columns.indexOf(column));
    for (const row of rows)
      for (const cells of sheetRows(table, row))
        yield csvLine([heading, ...indexes.map((index) => cells[index] ?? ''), '']);
  }
}
