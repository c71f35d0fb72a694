import { once } from '../src/model/support/collections';
import { InputError, messageOf } from '../src/model/support/errors';
import type { Estate } from '../src/model/objects/estate';
import { own } from '../src/model/support/json';
import { printable } from '../src/model/support/text';
import { findForm, requestForm, subjectForm } from '../src/report/page/forms';
import { grantsView } from '../src/report/page/grants-view';
import { Overview, overviewView } from '../src/report/page/overview-view';
import { OwnersData, ownersView, ownerView } from '../src/report/page/owner-views';
import { requestView } from '../src/report/page/request-view';
import { risksView } from '../src/report/page/risks-view';
import { rolesView, roleView } from '../src/report/page/role-views';
import { estateFrom } from '../src/report/page/snapshot';
import { subjectsView, subjectView } from '../src/report/page/subject-views';
import { Address, Form, View, viewToCsv } from '../src/report/page/view';
import { byId, currentAddress, html } from './dom';
import { formNode } from './form';
import { graphSection } from './graph';
import { summaryOf, tableSection } from './table';

interface Route {
  /** The `view` of the link in the navigation that it belongs to. */
  readonly tab: string;
  view(address: Address): View;
  form?(estate: Estate, address: Address): Form;
}

const owners = once((): OwnersData => JSON.parse(byId('owners').textContent));
const estate = once(() => estateFrom(JSON.parse(byId('snapshot').textContent)));

const ROUTES: Readonly<Record<string, Route>> = {
  owners: { tab: 'owners', view: () => ownersView(owners(), new Date()) },
  owner: { tab: 'owners', view: (address) => ownerView(owners(), address, new Date()) },
  request: { tab: 'request', view: (address) => requestView(estate(), address), form: requestForm },
  subjects: { tab: 'subjects', view: (address) => subjectsView(estate(), address), form: findForm },
  subject: { tab: 'subjects', view: (address) => subjectView(estate(), address), form: subjectForm },
  roles: { tab: 'roles', view: (address) => rolesView(estate(), address), form: findForm },
  role: { tab: 'roles', view: (address) => roleView(estate(), address) },
  risks: { tab: 'risks', view: () => risksView(estate()) },
  grants: { tab: 'grants', view: () => grantsView(estate()) },
};

/** What a history entry remembers beside its address, so that Back returns to the same spot. */
interface Position {
  /** By the index of the table. */
  readonly rowCounts?: Readonly<Record<number, number>>;
  readonly scrollY?: number;
}

const ROWS_IN_OVERVIEW = 10;
const ROWS_ELSEWHERE = 50;
/** Of A4 or Letter paper in landscape, in CSS pixels. */
const PRINTED_WIDTH = 950;

const overview: Overview = JSON.parse(byId('overview').textContent);
let shown: View = { title: '', tables: [] };

function routeOf({ view = '' }: Address): Route | undefined {
  return own(ROUTES, view);
}

function viewAt(address: Address): View {
  try {
    const view = routeOf(address)?.view(address) ?? overviewView(overview, new Date());
    return { ...view, warnings: [...overview.warnings, ...(view.warnings ?? [])] };
  } catch (error) {
    const warning = `${error instanceof InputError ? 'The question cannot be answered' : 'Internal error'}: ${messageOf(error)}`;
    return { title: 'No answer', warnings: [warning], tables: [] };
  }
}

function position(): Position {
  return history.state ?? {};
}

function remember(change: Position): void {
  history.replaceState({ ...position(), ...change }, '');
}

function drawAnswer(isPrinted: boolean): void {
  const isOverview = routeOf(currentAddress()) === undefined;
  const firstRows = isOverview ? ROWS_IN_OVERVIEW : ROWS_ELSEWHERE;
  const answer = byId('answer');
  const sections = shown.tables.flatMap((table, index) => {
    if (table.rows.length === 0 && !table.ifEmpty) return [];
    return tableSection(table, {
      rowCount: isPrinted ? Infinity : (position().rowCounts?.[index] ?? firstRows),
      isUnfolded: isPrinted,
      onGrow: (rowCount) => remember({ rowCounts: { ...position().rowCounts, [index]: rowCount } }),
    });
  });
  const graph = graphSection(shown.graph, isPrinted ? PRINTED_WIDTH : answer.clientWidth, isPrinted);
  if (graph) sections.splice(1, 0, graph);
  const warnings = (shown.warnings ?? []).map((text) => html('p', { class: 'warning', role: 'alert' }, [text]));
  answer.replaceChildren(...warnings, ...(isOverview ? [summaryOf(sections.slice(1))] : []), ...sections);
  answer.querySelector('svg [aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

function show(): void {
  const address = currentAddress();
  const route = routeOf(address);
  shown = viewAt(address);
  byId('title').textContent = printable(shown.title);
  document.title = `${printable(shown.title)} - Access report`;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a'))
    link.ariaCurrent = link.hash === `#view=${route?.tab ?? 'overview'}` ? 'page' : null;
  const formFor = route?.form;
  byId('question').replaceChildren(...(formFor ? [formNode(address, (values) => formFor(estate(), values))] : []));
  drawAnswer(false);
  byId('view').ariaBusy = 'false';
  scrollTo(0, position().scrollY ?? 0);
  // On a phone the form fills the screen, and a reader who has just asked would see no answer.
  const answer = byId('answer');
  const hasAsked = Object.keys(address).length > 1 && position().scrollY === undefined;
  if (formFor && hasAsked && answer.getBoundingClientRect().top > innerHeight / 2) answer.scrollIntoView();
}

/** The first question on a large estate takes a moment, so the browser gets a turn in which to say so. */
function showSoon(then?: () => void): void {
  byId('view').ariaBusy = 'true';
  setTimeout(() => {
    show();
    then?.();
  }, 20);
}

function saveAsCsv(): void {
  // Excel reads the file as UTF-8 only if it starts with a byte order mark.
  const lines = ['\ufeff', ...Array.from(viewToCsv(shown), (line) => `${line}\r\n`)];
  const href = URL.createObjectURL(new Blob(lines, { type: 'text/csv' }));
  const name = shown.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  html('a', { href, download: `${name.slice(0, 100)}.csv` }).click();
  URL.revokeObjectURL(href);
}

history.scrollRestoration = 'manual';
for (const event of ['click', 'submit']) addEventListener(event, () => remember({ scrollY }), { capture: true });
addEventListener('hashchange', () => showSoon(() => byId('title').focus({ preventScroll: true })));
addEventListener('beforeprint', () => {
  remember({ scrollY });
  drawAnswer(true);
});
addEventListener('afterprint', show);
byId('print').addEventListener('click', () => print());
byId('save').addEventListener('click', saveAsCsv);
showSoon();
