import { derived, Estate } from '../../model/objects/estate';
import type { Template } from './kinds';
import { templatesOf } from './roles';

/** The known templates that a template lists. */
export function parentsOf(estate: Estate, template: Template): Template[] {
  const templates = templatesOf(estate);
  return (template.body.roleTemplateNames ?? []).flatMap((name) => templates.get(name) ?? []);
}

/** A template and all that it inherits: depth first, itself before its parents, each once. */
export function closureOf(
  estate: Estate,
  template: Template,
  follows: (parent: Template) => boolean = () => true,
): Template[] {
  const closure = new Set<Template>();
  const pending = [template];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (closure.has(next)) continue;
    closure.add(next);
    for (const parent of parentsOf(estate, next).reverse()) if (follows(parent)) pending.push(parent);
  }
  return [...closure];
}

export interface InheritanceGraph {
  /** Every template, ancestors first. The members of a cycle stand together. */
  readonly order: readonly Template[];
  /** For each template on a cycle, all that lie on cycles with it. */
  readonly cycles: ReadonlyMap<Template, ReadonlySet<Template>>;
}

/** Tarjan's algorithm, without recursion so that a long chain cannot overflow the stack. */
export const inheritanceGraph = derived((estate): InheritanceGraph => {
  const order: Template[] = [];
  const cycles = new Map<Template, ReadonlySet<Template>>();
  /** The position in `open` of each template met, or Infinity once it is in `order`. */
  const positions = new Map<Template, number>();
  const open: Template[] = [];
  const path: { template: Template; parents: Template[]; position: number; lowest: number }[] = [];
  const enter = (template: Template): void => {
    positions.set(template, open.length);
    path.push({ template, parents: parentsOf(estate, template), position: open.length, lowest: Infinity });
    open.push(template);
  };

  for (const start of templatesOf(estate).values()) {
    if (!positions.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const parent = step.parents.pop();
      if (parent) {
        const position = positions.get(parent);
        if (position === undefined) enter(parent);
        else step.lowest = Math.min(step.lowest, position);
        continue;
      }
      path.pop();
      if (step.lowest < step.position) {
        const child = path[path.length - 1];
        child.lowest = Math.min(child.lowest, step.lowest);
        continue;
      }
      const component = new Set(open.splice(step.position));
      for (const member of component) {
        order.push(member);
        positions.set(member, Infinity);
        if (step.lowest === step.position) cycles.set(member, component);
      }
    }
  }
  return { order, cycles };
});

/** Computes a value for every template from those of its parents, in one pass. Within a cycle some are left out. */
export function foldInheritance<T>(
  estate: Estate,
  compute: (template: Template, inherited: { parent: Template; value: T }[]) => T,
): ReadonlyMap<Template, T> {
  const values = new Map<Template, T>();
  for (const template of inheritanceGraph(estate).order) {
    const done = parentsOf(estate, template).filter((parent) => values.has(parent));
    const inherited = done.map((parent) => ({ parent, value: values.get(parent) as T }));
    values.set(template, compute(template, inherited));
  }
  return values;
}

/** The longest chain of ancestors above each template, counting those that `counts` accepts. */
export function chainLengths(estate: Estate, counts: (parent: Template) => boolean): ReadonlyMap<Template, number> {
  return foldInheritance<number>(estate, (_, inherited) =>
    inherited.reduce((longest, { parent, value }) => Math.max(longest, value + Number(counts(parent))), 0),
  );
}

/** A shortest way from a template on a cycle back to itself, both ends included. */
export function cyclePath(estate: Estate, start: Template): Template[] {
  const members = inheritanceGraph(estate).cycles.get(start);
  const reachedFrom = new Map<Template, Template>();
  const queue = [start];
  for (const template of queue) {
    for (const parent of parentsOf(estate, template)) {
      if (!members?.has(parent) || reachedFrom.has(parent)) continue;
      reachedFrom.set(parent, template);
      queue.push(parent);
    }
  }
  const path = [start];
  for (let step = reachedFrom.get(start); step && step !== start; step = reachedFrom.get(step)) path.push(step);
  return [...path, start].reverse();
}
