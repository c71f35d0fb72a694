import { printable } from '../src/model/support/text';
import type { Address, Line } from '../src/report/page/view';

type Attributes = Readonly<Record<string, string | number>>;
type Child = Node | string;

/** Users' text reaches the page only as text nodes and attribute values, and only through here. */
function fill<T extends Element>(node: T, attributes: Attributes, children: readonly Child[]): T {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) node.append(typeof child === 'string' ? printable(child) : child);
  return node;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  children: readonly Child[] = [],
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, children: readonly Child[] = []): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function button(text: string, action: () => void): HTMLButtonElement {
  const node = html('button', { type: 'button' }, [text]);
  node.addEventListener('click', action);
  return node;
}

export function hrefOf(address: Address): string {
  const entries = Object.entries(address).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#${new URLSearchParams(entries)}`;
}

export function currentAddress(): Address {
  return Object.fromEntries([...new URLSearchParams(location.hash.slice(1))].filter(([, value]) => value !== ''));
}

/** A word of this length gets a chance to break, so that one ID cannot make a table wider than the paper. */
const LONGEST_WORD = 28;

/** Text that may also break after the slashes, colons, dots and hyphens of its long names. */
export function breakable(text: string): Child[] {
  if (text.length <= LONGEST_WORD) return [text];
  const longWords = new RegExp(`(\\S{${LONGEST_WORD},})`);
  const pieces = new RegExp(`.{1,${LONGEST_WORD}}?(?:[/:.,-]+|$)|.{${LONGEST_WORD}}`, 'gsu');
  // A split with a group gives the text between the words at the even positions.
  return text
    .split(longWords)
    .flatMap((part, index) =>
      index % 2 === 0 ? [part] : (part.match(pieces) ?? []).flatMap((piece) => [piece, html('wbr')]),
    );
}

export function lineNodes(line: Line): Child[] {
  return typeof line === 'string' ? breakable(line) : [html('a', { href: hrefOf(line.to) }, breakable(line.text))];
}
