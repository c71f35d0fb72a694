import { Construct } from 'constructs';
import { Annotation } from '../../model/objects/annotations';
import { getOrAdd, unique } from '../../model/support/collections';
import { Resolution, unresolved } from '../../model/rules/effective-rules';
import { derived, Estate } from '../../model/objects/estate';
import type { JsonObject } from '../../model/support/json';
import { Metadata, written } from '../../model/objects/manifest';
import { describeRule, PolicyRule } from '../../model/rules/rule';
import { mergeRules } from '../../model/rules/rule-merge';
import { abridged, didYouMean, quote } from '../../model/support/text';
import { RBAC_GROUP, ROLE } from '../../platforms/kubernetes/kinds';
import { hasSeveralRanchers, partHolding, partOf } from '../../platforms/rancher/installations';
import { missingTemplate, resolveTemplate } from '../../platforms/rancher/resolve';
import { templatesOf } from '../../platforms/rancher/roles';
import type { RenderedObject } from '../../synth/rendered-object';
import { draftRolesOf, Synthesis } from '../../synth/synthesis';
import { AccessObject, NEVER_REVISED } from '../access-object';
import type { Namespace } from './namespace';
import { splitForNamespace } from './namespaced-rules';
import type { IRoleTemplate } from './references';
import { templateNameOf } from './referring';

/** What a template gives as a Role in one cluster. */
interface Copy {
  readonly rules: PolicyRule[];
  readonly leftOut: PolicyRule[];
  readonly unknown: string[];
  /** What was accepted for a rule on its template is accepted for the copy. */
  readonly acknowledgements: Record<string, string>;
}

const copies = derived(() => new Map<string, Copy>());

function copyOf(roles: Estate, id: string, cluster: string): Copy {
  return getOrAdd(copies(roles), `${cluster} ${id}`, () => {
    const template = templatesOf(roles).get(id);
    const resolution: Resolution = template
      ? resolveTemplate(roles, template, cluster)
      : unresolved(missingTemplate(id));
    const parts = resolution.rules.map(({ rule }) => splitForNamespace(roles, rule));
    const annotations = unique(resolution.rules.map(({ holder }) => holder))
      .reverse()
      .flatMap((holder) => Object.entries(written(holder).manifest.body.metadata?.annotations ?? {}));
    return {
      rules: mergeRules(parts.flatMap(({ kept }) => kept)),
      leftOut: mergeRules(parts.flatMap(({ leftOut }) => leftOut)),
      unknown: resolution.unknown.map(({ text }) => text),
      acknowledgements: Object.fromEntries(annotations.filter(([key]) => key.startsWith(Annotation.ACKNOWLEDGE))),
    };
  });
}

/** A Role with the effective rules that a template has at synthesis. It is named after the template. */
export class CopiedRole extends AccessObject {
  static of(namespace: Namespace, template: IRoleTemplate): CopiedRole {
    const id = templateNameOf(template);
    const known = namespace.node.tryFindChild(`role-${id}`) as CopiedRole | undefined;
    // Under Crossplane a template's ID may be only a stand-in.
    return known ?? new CopiedRole(namespace, template, id, Construct.isConstruct(template) ? nameOf(template) : id);
  }

  private constructor(
    private readonly namespace: Namespace,
    private readonly template: IRoleTemplate,
    private readonly templateId: string,
    name: string,
  ) {
    super(namespace, `role-${templateId}`);
    this._emit({
      apiVersion: `${RBAC_GROUP}/v1`,
      kind: ROLE.kind,
      name,
      namespace: namespace.name,
      revision: NEVER_REVISED,
      render: () => {
        const { rules } = this.copy();
        return rules.length > 0 ? { rules } : {};
      },
      finish: (draft) => withAnnotations(draft, this.copy().acknowledgements),
    });
  }

  /** Why this Role does not give what the template does, if it does not. */
  fault(isNamespacedOnly: boolean): string | undefined {
    const { rules, leftOut, unknown } = this.copy();
    const template = `role template ${quote(this.name)}`;
    if (unknown.length > 0) {
      const names = templatesOf(this.roles()).keys();
      const advice = "define what is missing in the app, or list its export under 'existing' in the config";
      const isMissing = !templatesOf(this.roles()).has(this.templateId);
      return `the rules of ${template} cannot be copied into a Role: ${unknown.join('; ')}${didYouMean(this.name, isMissing ? names : [], advice)}`;
    }
    if (leftOut.length === 0 || (isNamespacedOnly && rules.length > 0)) return undefined;
    const advice =
      rules.length > 0
        ? 'grant a template without those rules, or set namespacedOnly to leave them out'
        : 'it allows nothing else, so grant another template';
    const parts = abridged(leftOut.map((rule) => quote(describeRule(rule))));
    return `${template} allows what a Role in one namespace cannot: ${parts}; ${advice}`;
  }

  /** Two Ranchers can each have a role with this ID. */
  private roles(): Estate {
    return Synthesis.of(this).withinPass(() => {
      const all = draftRolesOf(this);
      const object = (this.template as Partial<AccessObject>).apiObject as RenderedObject | undefined;
      const manifest = object && hasSeveralRanchers(all) ? all.manifestOf(object.draft()) : undefined;
      return manifest ? partHolding(all, manifest) : partOf(all);
    });
  }

  private copy(): Copy {
    return copyOf(this.roles(), this.templateId, this.namespace.project.cluster.id);
  }
}

function nameOf(template: IRoleTemplate): string {
  return (template as Partial<AccessObject>).name ?? template.roleTemplateName;
}

function withAnnotations(draft: JsonObject, added: Record<string, string>): JsonObject {
  if (Object.keys(added).length === 0) return draft;
  const metadata = draft.metadata as Metadata;
  return { ...draft, metadata: { ...metadata, annotations: { ...added, ...metadata.annotations } } };
}
