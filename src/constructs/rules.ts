import { groupBy, unique } from '../model/support/collections';
import { compactRule, PolicyRule, Rule } from '../model/rules/rule';
import { mergeRules } from '../model/rules/rule-merge';
import { didYouMean, quote } from '../model/support/text';
import { subtract } from '../platforms/kubernetes/rule-subtract';
import { CallSite } from '../synth/call-site';
import { refuseArgument, requireText } from './arguments';
import { IResource, Resource } from './resource';
import { Verb } from './verb';

const READ = [Verb.GET, Verb.LIST, Verb.WATCH];
const READ_WRITE = [...READ, Verb.CREATE, Verb.UPDATE, Verb.PATCH, Verb.DELETE];
const RULE_FIELDS = Object.keys({ verbs: 0, apiGroups: 0, resources: 0, resourceNames: 0, nonResourceURLs: 0 });
/** What a plain object may have in place of `resourceName`. Skipping it would widen the rule. */
const NARROWING_FIELD = /^(names?|resourceNames|sub[rR]esource)$/;

/** A rule and the line of the user's program that made it. */
export interface WrittenRule {
  readonly rule: PolicyRule;
  readonly site: CallSite;
}

/**
 * An immutable set of Kubernetes rules, to give to any number of roles.
 *
 * @example
 * const rules = Rules.read(Resource.custom('apps', '*')).except(Rules.read(Resource.CONTROLLER_REVISIONS));
 * new rancher.RoleTemplate(chart, 'observer', { context: rancher.Context.PROJECT, rules: [rules] });
 */
export class Rules {
  /** These verbs on these resources. */
  static allow(verbs: Verb[], ...resources: IResource[]): Rules {
    if (!Array.isArray(verbs) || verbs.length === 0)
      refuseArgument('the verbs', verbs, 'a list with at least one Verb');
    if (resources.length === 0) throw new Error('a rule needs at least one resource');
    const names = unique(verbs.map((verb) => verb?.name ?? refuseArgument('a verb', verb, 'a Verb, such as Verb.GET')));
    // Resources share a rule only if they share group and names, or the rule would allow their cross product.
    const alike = groupBy(resources.map(targetOf), (target) =>
      JSON.stringify([target.apiGroups, target.resourceNames]),
    );
    return Rules.of(
      ...[...alike.values()].map((targets) => ({
        verbs: names,
        apiGroups: targets[0].apiGroups,
        resourceNames: targets[0].resourceNames,
        resources: unique(targets.flatMap((target) => target.resources ?? [])),
        nonResourceURLs: unique(targets.flatMap((target) => target.nonResourceURLs ?? [])),
      })),
    );
  }

  /** `get`, `list` and `watch` on these resources. */
  static read(...resources: IResource[]): Rules {
    return Rules.allow(READ, ...resources);
  }

  /** `get`, `list`, `watch`, `create`, `update`, `patch` and `delete` on these resources. */
  static readWrite(...resources: IResource[]): Rules {
    return Rules.allow(READ_WRITE, ...resources);
  }

  /** Rules written as in a manifest. */
  static of(...rules: PolicyRule[]): Rules {
    const site = new CallSite();
    return new Rules(rules.map((rule) => ({ rule: compactRule(checked(rule)), site })));
  }

  /** All that these sets allow, merged into as few rules as say exactly that. */
  static join(...sets: Rules[]): Rules {
    return Rules.of(...mergeRules(writtenRules(sets).map(({ rule }) => rule)));
  }

  /** @internal */
  readonly _written: readonly WrittenRule[];

  private constructor(written: readonly WrittenRule[]) {
    this._written = written;
  }

  /** A copy of the rules, written as in a manifest. */
  get policyRules(): PolicyRule[] {
    return this._written.map(({ rule }) => compactRule(rule));
  }

  /**
   * All that these rules allow and the exceptions do not, as explicit rules.
   *
   * A wildcard that an exception cuts into is expanded to Kubernetes' own resources, or as the standard verbs. Custom
   * resources and verbs that it took in are then no longer allowed. It throws where no rules can say what is left, as
   * for all secrets but one.
   */
  except(...exceptions: Rules[]): Rules {
    const excepted = writtenRules(exceptions).map(({ rule }) => rule);
    return Rules.of(...mergeRules(this._written.flatMap(({ rule }) => subtract(rule, excepted))));
  }
}

/** A misspelt `resourceNames` would be dropped here, out of sight of the checks, and widen the rule. */
function checked(rule: PolicyRule): PolicyRule {
  for (const [key, values] of Object.entries(rule)) {
    if (!RULE_FIELDS.includes(key)) throw new Error(`a rule has no field ${quote(key)}${didYouMean(key, RULE_FIELDS)}`);
    if (values !== undefined && !Array.isArray(values)) refuseArgument(`a rule's ${key}`, values, 'a list');
  }
  return rule;
}

function targetOf(resource: IResource): Rule {
  const url = (resource as { asNonApiResource?(): unknown } | undefined)?.asNonApiResource?.();
  if (typeof url === 'string' && resource.resourceType === undefined)
    throw new Error(`a NonApiResource of cdk8s-plus cannot be used here; write Resource.url(${quote(url)})`);
  if (typeof resource?.resourceType !== 'string' || typeof resource.apiGroup !== 'string') {
    refuseArgument('a resource', resource, 'a Resource, or an object with apiGroup and resourceType');
  }
  const { _isUrl: isUrl, _names: names } = resource as Partial<Resource>;
  const { apiGroup, resourceType } = resource;
  const resourceName = names ? undefined : resource.resourceName;
  const dropped = resource.constructor === Object && Object.keys(resource).find((key) => NARROWING_FIELD.test(key));
  if (dropped && !(dropped === 'name' && resourceName))
    throw new Error(`a resource has no field ${quote(dropped)}; use Resource.named() or Resource.subresource()`);
  if (isUrl) return { nonResourceURLs: [resourceType] };
  return {
    apiGroups: [apiGroup === 'core' ? '' : apiGroup],
    resources: [resourceType],
    resourceNames: resourceName === undefined ? [...(names ?? [])] : [requireText('a resource name', resourceName)],
  };
}

/** The rules of a `Rules[]` prop, in order. */
export function writtenRules(sets: readonly Rules[] = []): WrittenRule[] {
  return sets.flatMap(
    (set) => set?._written ?? refuseArgument('each entry of rules', set, 'a Rules, such as Rules.read(…)'),
  );
}
