import { printable } from '../model/support/text';

/** One line of CSV. A spreadsheet runs a cell that starts like a formula, even a quoted one, so that gets a `'`. */
export function csvLine(cells: readonly string[]): string {
  return cells
    .map((cell) => printable(cell).replace(/^(?=\s*[-=+@])/, "'"))
    .map((cell) => `"${cell.replaceAll('"', '""')}"`)
    .join(',');
}
