import { Graph, layout } from '@dagrejs/dagre';
import { getOrAdd } from '../src/model/support/collections';
import type { DrawnRole } from '../src/report/page/view';

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout extends Size {
  /** The centre of each role's box, in the order of the roles. */
  readonly centres: readonly Point[];
  readonly lines: readonly { readonly child: string; readonly parent: string; readonly path: string }[];
}

/** The groups of roles that inheritance connects, largest first. Links to roles that are not given are dropped. */
export function familiesOf(roles: readonly DrawnRole[]): DrawnRole[][] {
  const given = new Set(roles.map(({ role }) => role));
  const nodes = new Map<string, DrawnRole>();
  const neighbours = new Map<string, string[]>();
  for (const node of roles) {
    const inherits = node.inherits.filter((parent) => given.has(parent) && parent !== node.role);
    nodes.set(node.role, { ...node, inherits });
    for (const parent of inherits) {
      getOrAdd(neighbours, node.role, (): string[] => []).push(parent);
      getOrAdd(neighbours, parent, (): string[] => []).push(node.role);
    }
  }
  const families: DrawnRole[][] = [];
  for (const start of neighbours.keys()) {
    const family = new Set([start]);
    for (const role of family) {
      for (const neighbour of neighbours.get(role) ?? []) family.add(neighbour);
      neighbours.delete(role);
    }
    families.push([...family].flatMap((role) => nodes.get(role) ?? []));
  }
  return families.sort((left, right) => right.length - left.length);
}

/**
 * Puts the roles in layers of equal boxes. Dagre keeps a lane free in each layer that a line crosses. The line goes
 * straight along that lane and bends only between layers, so it never passes behind a box.
 */
export function layOut(roles: readonly DrawnRole[], box: Size, direction: 'LR' | 'TB'): Layout {
  const graph = new Graph();
  const depth = direction === 'LR' ? box.width : box.height;
  const ranksep = direction === 'LR' ? Math.min(160, 48 + roles.length * 2) : 40;
  graph.setGraph({ rankdir: direction, nodesep: 14, edgesep: 18, ranksep, marginx: 4, marginy: 4 });
  // Dagre keeps nodes in plain objects, so a role's name is not a safe key.
  const ids = new Map(roles.map(({ role }, index) => [role, `r${index}`]));
  const idOf = (role: string): string => ids.get(role) ?? '';
  const links = roles.flatMap(({ role, inherits }) => inherits.map((parent) => ({ child: role, parent })));
  for (const { role } of roles) graph.setNode(idOf(role), { ...box });
  for (const { child, parent } of links) graph.setEdge(idOf(child), idOf(parent), {});
  layout(graph);

  const centreOf = (role: string): Point => graph.node(idOf(role)) as Point;
  const centres = roles.map(({ role }) => centreOf(role));
  const along = ({ x, y }: Point): number => Math.round(direction === 'LR' ? x : y);
  const across = ({ x, y }: Point): number => Math.round(direction === 'LR' ? y : x);
  const at = (main: number, cross: number): string => (direction === 'LR' ? `${main},${cross}` : `${cross},${main}`);
  const layers = new Set(centres.map(along));

  const lines = links.map(({ child, parent }) => {
    const points: Point[] = graph.edge(idOf(child), idOf(parent)).points;
    const lanes = points.slice(1, -1).filter((point) => layers.has(along(point)));
    const stops = [centreOf(child), ...lanes, centreOf(parent)];
    // A line of a cycle runs backwards.
    const half = (Math.sign(along(centreOf(parent)) - along(centreOf(child))) * depth) / 2;
    let path = '';
    for (let index = 1; index < stops.length; index++) {
      const [from, to] = [stops[index - 1], stops[index]];
      const [start, end] = [along(from) + half, along(to) - half];
      const middle = (start + end) / 2;
      path += `${index === 1 ? 'M' : 'L'}${at(start, across(from))}`;
      path += `C${at(middle, across(from))} ${at(middle, across(to))} ${at(end, across(to))}`;
    }
    return { child, parent, path };
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, centres, lines };
}
