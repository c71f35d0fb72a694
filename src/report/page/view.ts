import type { Choice } from '../../model/access/questions';
import { unique } from '../../model/support/collections';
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

/** Every row of a view in one sheet. The first column names the row's table. */
export function* viewToCsv({ warnings = [], tables }: View): Generator<string> {
  const warningTable: Table = { heading: 'Warnings', columns: ['Warning'], rows: warnings.map((each) => [each]) };
  const filled = [...tables, warningTable].filter(({ rows }) => rows.length > 0);
  const columns = unique(filled.flatMap((table) => table.columns));
  yield csvLine(['Section', ...columns]);
  for (const table of filled) {
    const indexes = columns.map((column) => table.columns.indexOf(column));
    for (const row of table.rows) {
      const cells = indexes.map((index) => linesOf(row[index] ?? ''));
      yield csvLine([table.heading, ...cells.map((lines) => lines.map(textOf).join('; '))]);
    }
  }
}
