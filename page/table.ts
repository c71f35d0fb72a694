import { Clause, clausesOf } from '../src/report/page/clauses';
import { Cell, Line, linesOf, Table } from '../src/report/page/view';
import { breakable, button, html, lineNodes } from './dom';

/** How many more rows each press of "Show more" adds. */
const ROWS_PER_PRESS = 500;
/** A cell with more lines than this shows the first few, and the rest on request. */
const MOST_LINES = 5;
const FIRST_LINES = 3;

export interface TableState {
  readonly rowCount: number;
  /** Every line of every cell is shown, as on paper. */
  readonly isUnfolded: boolean;
  /** Called when the reader asks for more rows. */
  onGrow(rowCount: number): void;
}

export function tableSection(table: Table, { rowCount, isUnfolded, onGrow }: TableState): HTMLElement {
  const { heading, note, columns, rows, ifEmpty = '' } = table;
  const isList = columns[0] !== 'Item';
  const count = isList ? [html('span', { class: 'count' }, [rows.length.toLocaleString('en')])] : [];
  const section = html('section', {}, [html('div', { class: 'heading' }, [html('h2', {}, [heading]), ...count])]);
  if (note) section.append(html('p', { class: 'note' }, lineNodes(note)));
  if (rows.length === 0) {
    section.append(html('p', { class: 'empty' }, [ifEmpty]));
    return section;
  }

  const filled = [...columns.keys()].filter((index) =>
    rows.some((row) => linesOf(row[index]).some((line) => line !== '')),
  );
  const headings = filled.map((index) => html('th', { scope: 'col' }, [columns[index]]));
  const body = html('tbody');
  const more = button('', () => {
    const firstNew = body.rows.length;
    showRows(firstNew + ROWS_PER_PRESS);
    onGrow(body.rows.length);
    focusOn(body.rows[firstNew]);
  });
  const showRows = (wanted: number): void => {
    for (const row of rows.slice(body.childElementCount, wanted)) {
      const cells = filled.map((index) => cellNode(columns[index], row[index], isUnfolded));
      body.append(html('tr', {}, cells));
    }
    const left = rows.length - body.childElementCount;
    more.textContent =
      left > ROWS_PER_PRESS ? `Show ${ROWS_PER_PRESS} more of ${left.toLocaleString('en')}` : `Show the other ${left}`;
    if (left === 0) more.remove();
  };
  const attributes = { 'aria-label': heading, class: isList ? 'list' : 'facts' };
  section.append(html('table', attributes, [html('thead', {}, [html('tr', {}, headings)]), body]), more);
  showRows(rowCount);
  return section;
}

/** A button with the count of each section, which leads to it. */
export function summaryOf(sections: readonly HTMLElement[]): HTMLElement {
  const buttons = sections.map((section) => {
    const [heading, count] = ['h2', '.count'].map((selector) => section.querySelector(selector) as HTMLElement);
    const node = button(heading.textContent, () => {
      heading.scrollIntoView();
      focusOn(heading);
    });
    node.prepend(html('strong', {}, [count.textContent]), ' ');
    return node;
  });
  return html('div', { class: 'summary' }, buttons);
}

/** The style sheet indents this far. */
const DEEPEST_CLAUSE = 3;

/** A line, with each clause of a condition in it on a line of its own. */
function cellLineNodes(line: Line): (Node | string)[] {
  if (typeof line !== 'string') return lineNodes(line);
  const [first, ...others] = clausesOf(line);
  const nodeOf = ({ text, depth }: Clause): Node =>
    html('span', { class: `clause depth-${Math.min(depth, DEEPEST_CLAUSE)}` }, breakable(text));
  return [...breakable(first.text), ...others.map(nodeOf)];
}

function cellNode(column: string, cell: Cell, isUnfolded: boolean): HTMLElement {
  const lines = linesOf(cell).filter((line) => line !== '');
  const node = html('td', { 'data-column': column });
  if (column === 'Risk') node.className = `risk-${cell}`;
  if (lines.length < 2) {
    if (lines.length === 1) node.append(html('div', {}, cellLineNodes(lines[0])));
    return node;
  }
  const items = (from: number, to?: number): HTMLElement[] =>
    lines.slice(from, to).map((line) => html('li', {}, cellLineNodes(line)));
  const isFolded = !isUnfolded && lines.length > MOST_LINES;
  const list = html('ul', {}, items(0, isFolded ? FIRST_LINES : undefined));
  node.append(list);
  if (!isFolded) return node;

  const unfold = button(`Show all ${lines.length}`, () => {
    for (const item of items(FIRST_LINES)) list.append(item);
    unfold.remove();
    focusOn(list.children[FIRST_LINES] as HTMLElement);
  });
  unfold.className = 'unfold';
  node.append(unfold);
  return node;
}

/** The button that had the focus is gone or far away, so the keyboard goes on from the first new item. */
function focusOn(node: HTMLElement): void {
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
}
