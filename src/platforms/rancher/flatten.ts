import { memoized, unique } from '../../model/support/collections';
import type { Estate } from '../../model/objects/estate';
import { isMalformed } from '../../model/objects/manifest';
import type { PolicyRule, Rule } from '../../model/rules/rule';
import { mergeRules } from '../../model/rules/rule-merge';
import { malformations } from '../kubernetes/rule-checks';
import { aggregatesTemplates } from './features';
import { foldInheritance, inheritanceGraph } from './inheritance';
import type { Template } from './kinds';
import { templatesOf } from './roles';
import { IN_CLUSTER_NAMESPACE, narrowedTo, promotedFrom } from './template-rights/derived-rules';

export interface Flattened {
  readonly rules: PolicyRule[];
  /** The parents that remain references. */
  readonly parents: string[];
}

/** Whether a template's own rules make its subjects owners. Rancher looks for these words literally. */
export function hasOwnerRule({ body }: Template): boolean {
  return (body.rules ?? []).some(
    ({ verbs, resources }) =>
      verbs?.includes('own') && (resources?.includes('clusters') || resources?.includes('projects')),
  );
}

/** Under aggregation, whether a template has rules that give more once they are in a template of this context. */
function hasContextRule({ body }: Template, context: string | undefined): boolean {
  const rights = (body.rules ?? []).map((rule) => ({ rule }));
  if (context === 'project') return promotedFrom(rights).length > 0;
  return (Boolean(body.external) && body.context === 'cluster') || narrowedTo(IN_CLUSTER_NAMESPACE, rights).length > 0;
}

/** Copies the rules of ancestors into templates, without changing what any binding gives. */
export class Flattener {
  private readonly done = new Map<Template, Flattened>();
  /** Whether a template may lead to a rule that Rancher would follow up only in a template of the given context. */
  private readonly mayReachContextRule = memoized((context: string | undefined) =>
    foldInheritance<boolean>(
      this.estate,
      (template, inherited) =>
        (aggregatesTemplates(this.estate) ? hasContextRule(template, context) : hasOwnerRule(template)) ||
        inherited.some(({ value }) => value) ||
        inherited.length < (template.body.roleTemplateNames?.length ?? 0),
    ),
  );

  constructor(
    private readonly estate: Estate,
    /** Which ordinary, managed ancestors to copy. The rest stay references. */
    private readonly shouldCopy: (ancestor: Template) => boolean = () => true,
  ) {}

  /** Undefined for a template that must stay as written: an external one, or one with a fault for the checks to report. */
  flatten(template: Template): Flattened | undefined {
    if (!this.isPlain(template)) return undefined;
    const rules: (readonly Rule[])[] = [template.body.rules ?? []];
    const parents: string[] = [];
    const seen = new Set<string>();
    const pending = [...(template.body.roleTemplateNames ?? [])].reverse();
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (seen.has(name)) continue;
      seen.add(name);
      const ancestor = templatesOf(this.estate).get(name);
      if (!ancestor || !this.canCopy(ancestor, template)) {
        parents.push(name);
        continue;
      }
      // Reusing an ancestor's result keeps a long chain of flattened templates linear.
      const earlier = ancestor.body.context === template.body.context ? this.done.get(ancestor) : undefined;
      rules.push(earlier?.rules ?? ancestor.body.rules ?? []);
      for (const parent of [...(earlier?.parents ?? ancestor.body.roleTemplateNames ?? [])].reverse())
        pending.push(parent);
    }
    const flattened = { rules: mergeRules(rules.flat()), parents: unique(parents) };
    this.done.set(template, flattened);
    return flattened;
  }

  private isPlain(template: Template): boolean {
    return (
      !template.body.external &&
      !isMalformed(template) &&
      !inheritanceGraph(this.estate).cycles.has(template) &&
      (template.body.rules ?? []).every((rule) => malformations(rule).length === 0)
    );
  }

  private canCopy(ancestor: Template, template: Template): boolean {
    // Rancher's searches stop at a template of another context, so copying past one could widen access.
    const { context } = template.body;
    const wouldWiden = ancestor.body.context !== context && this.mayReachContextRule(context).get(ancestor);
    return ancestor.isManaged && this.isPlain(ancestor) && !wouldWiden && this.shouldCopy(ancestor);
  }
}
