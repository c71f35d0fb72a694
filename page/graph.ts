import { counted, printable } from '../src/model/support/text';
import type { DrawnRole, View } from '../src/report/page/view';
import { button, hrefOf, html, svg } from './dom';
import { familiesOf, Layout, layOut, Size } from './graph-layout';

/** A larger family takes too long to lay out, and nobody could follow its lines. */
const MOST_ROLES = 200;
const MOST_LINES = 400;
const FIRST_FAMILIES = 8;

/** The text is in a fixed-width font of 13px, so that a box can be sized without drawing it. */
const CHARACTER_WIDTH = 7.9;
const CAPTION_SCALE = 11 / 13;
const LINE_HEIGHT = 17;
const PADDING = 8;
/** The padding and border around a graph, on both sides together. */
const FRAME = 18;
const LINE_OF_TEXT = /.{1,30}/gu;
const NARROW = 600;

interface BoxText {
  readonly name: readonly string[];
  readonly caption: readonly string[];
}

/** Undefined if none of the roles inherits another. */
export function graphSection(graph: View['graph'], width: number, isUnfolded: boolean): HTMLElement | undefined {
  const families = familiesOf(graph?.roles ?? []);
  if (families.length === 0) return undefined;
  const figures = html('div', { class: 'graphs' });
  const draw = (some: readonly DrawnRole[][]): void => {
    for (const family of some) figures.append(figureOf(family, graph?.current, width));
  };
  const note = 'An arrow points to a role whose rules are inherited. A dashed role is built in or defined elsewhere.';
  const section = html('section', {}, [
    html('div', { class: 'heading' }, [html('h2', {}, ['Inheritance'])]),
    html('p', { class: 'note' }, [note]),
    figures,
  ]);
  const shown = isUnfolded ? families.length : FIRST_FAMILIES;
  draw(families.slice(0, shown));
  if (families.length > shown) {
    const more = button(`Show ${counted(families.length - shown, 'more graph')}`, () => {
      draw(families.slice(shown));
      more.remove();
      figures.children[shown].querySelector('a')?.focus();
    });
    section.append(more);
  }
  return section;
}

/** On a narrow screen the caption takes two lines, so that more boxes fit side by side. */
function textOf({ link, bindings }: DrawnRole, isNarrow: boolean): BoxText {
  const [, kind = '', name] = /^(?:([A-Z]\w+)\/)?(.*)$/s.exec(printable(link.text)) ?? [];
  const caption = [kind, bindings > 0 ? counted(bindings, 'binding') : ''].filter(Boolean);
  return { caption: isNarrow ? caption : [caption.join(', ')], name: name.match(LINE_OF_TEXT) ?? [] };
}

function figureOf(family: readonly DrawnRole[], current: string | undefined, width: number): HTMLElement {
  if (family.length > MOST_ROLES || family.flatMap(({ inherits }) => inherits).length > MOST_LINES) {
    const text = `${family.length} related roles are too many to draw. The table of roles lists every link, and a role's own page draws only its relatives.`;
    return html('p', { class: 'empty' }, [text]);
  }
  const texts = family.map((node) => textOf(node, width < NARROW));
  const longest = Math.max(
    ...texts.flatMap(({ caption, name }) => [
      ...caption.map((line) => line.length * CAPTION_SCALE),
      ...name.map((line) => line.length),
    ]),
  );
  const box: Size = {
    width: 2 * Math.ceil((longest * CHARACTER_WIDTH) / 2 + PADDING),
    height:
      2 *
      Math.ceil(
        (Math.max(...texts.map(({ name, caption }) => name.length + caption.length)) * LINE_HEIGHT) / 2 + PADDING,
      ),
  };
  const { lines, centres, ...size } = bestLayout(family, box, width - FRAME);

  const arrow = svg(
    'marker',
    { id: 'arrow', viewBox: '0 0 8 8', refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: 'auto' },
    [svg('polygon', { points: '0,0 8,4 0,8' })],
  );
  const paths = lines.map(({ path }) => svg('path', { d: path, 'marker-end': 'url(#arrow)' }));
  const highlight = (role?: string): void =>
    lines.forEach(({ child, parent }, index) =>
      paths[index].classList.toggle('active', child === role || parent === role),
    );
  const boxes = family.map((node, index) => {
    const link = boxOf(node, texts[index], centres[index].x - box.width / 2, centres[index].y - box.height / 2, box);
    if (node.role === current) link.setAttribute('aria-current', 'page');
    for (const event of ['focus', 'mouseenter']) link.addEventListener(event, () => highlight(node.role));
    for (const event of ['blur', 'mouseleave']) link.addEventListener(event, () => highlight());
    return link;
  });
  const drawing = svg('svg', { ...size, viewBox: `0 0 ${size.width} ${size.height}` }, [arrow, ...paths, ...boxes]);
  return html('div', { class: 'graph', role: 'group', 'aria-label': `Inheritance among ${family.length} roles` }, [
    drawing,
  ]);
}

/** Left to right, unless that does not fit and top to bottom is narrower. */
function bestLayout(family: readonly DrawnRole[], box: Size, width: number): Layout {
  const sideways = layOut(family, box, 'LR');
  if (sideways.width <= width) return sideways;
  const downwards = layOut(family, box, 'TB');
  return downwards.width < sideways.width ? downwards : sideways;
}

function boxOf(node: DrawnRole, { caption, name }: BoxText, x: number, y: number, box: Size): SVGElement {
  const lineAt = (index: number): { x: number; y: number } => ({
    x: x + PADDING,
    y: y + PADDING + 13 + index * LINE_HEIGHT,
  });
  const label = node.inherits.length > 0 ? `${node.role}, which inherits ${node.inherits.join(' and ')}` : node.role;
  return svg('a', { href: hrefOf(node.link.to), 'aria-label': label, class: node.isManaged ? '' : 'given' }, [
    svg('rect', { x, y, ...box, rx: 6 }),
    ...name.map((line, index) => svg('text', lineAt(index), [line])),
    ...caption.map((line, index) => svg('text', { ...lineAt(name.length + index), class: 'caption' }, [line])),
  ]);
}
