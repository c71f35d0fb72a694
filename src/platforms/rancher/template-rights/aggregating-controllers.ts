import { doubtOf } from '../../../model/access/doubt';
import { unknownRights } from '../../../model/access/grant';
import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { isUnknown } from '../../../model/objects/manifest';
import { heldRules, Resolution } from '../../../model/rules/effective-rules';
import { coversValue, Rule } from '../../../model/rules/rule';
import { once, uniqueBy } from '../../../model/support/collections';
import { inNamespace } from '../../kubernetes/namespaced';
import { AggregatorSuffix, contestedParents, isExternal, joinedByLabel, unlessRefused } from '../aggregation';
import { closureOf } from '../inheritance';
import { RANCHER_GROUP, Template } from '../kinds';
import { aggregatedBy, grantedBy, missingTemplates } from '../resolve';
import { TemplateRights } from './default-controllers';
import {
  IN_BACKING_NAMESPACE,
  IN_CLUSTER_NAMESPACE,
  names,
  narrowedTo,
  promotedFrom,
  Rights,
  tokenSecretsFrom,
  triggers,
} from './derived-rules';

/**
 * What binding a template gives with the feature aggregated-roletemplates on: rancher/rancher 2.15, the folders
 * pkg/controllers/managementuser/rbac/roletemplates and pkg/controllers/management/auth/roletemplates.
 * The provisioning objects have a controller of their own, which the feature does not change.
 */
export class AggregatedRights extends TemplateRights {
  private readonly externalRoot = this.closure.slice(0, 1).find(isExternal);

  private readonly aggregator = once(() => this.collect((member) => aggregatedBy(this.estate, member, this.cluster)));

  /** A binding of an external template names the ClusterRole itself, and so leaves out the parents. */
  override readonly granted = once((): Rights => {
    const root = this.externalRoot;
    return root ? this.rightsFrom([root], () => grantedBy(this.estate, root, this.cluster)) : this.aggregator();
  });

  override readonly inProject = once(() => {
    const root = this.externalRoot;
    if (!root) return inNamespace(this.estate, this.granted());
    const inherited = this.rightsFrom(this.closure.slice(1), (parent) => grantedBy(this.estate, parent, this.cluster));
    const contested = [...inherited, ...this.unseen].map((right) => ({
      ...right,
      doubt: right.doubt ?? contestedParents(root),
    }));
    return inNamespace(this.estate, [...this.granted(), ...contested]);
  });

  /** Only `rules` count, even for an external template. */
  override readonly promoted = once(() =>
    this.inAggregator('-promoted', 'project', this.cluster, promotedFrom, (member) =>
      heldRules(member, '/rules', member.body.rules),
    ),
  );

  override readonly inClusterNamespace = once(() =>
    this.inManagementAggregator('-cluster-mgmt', 'cluster', (rights) => narrowedTo(IN_CLUSTER_NAMESPACE, rights)),
  );

  override readonly inBackingNamespace = once(() =>
    this.inManagementAggregator('-project-mgmt', undefined, (rights) => narrowedTo(IN_BACKING_NAMESPACE, rights)),
  );

  override readonly onTokenSecrets = once(() => tokenSecretsFrom(this.inClusterNamespace()));

  override readonly namespaceCreation = once(() =>
    triggers(this.aggregator(), (rule) => !rule.resourceNames?.length && allows(rule, 'create', '', 'namespaces')),
  );

  /** Rancher asks about the name `cluster:project`, so a rule with such a name counts in that one project. */
  override readonly podSecurity = once((): Rights => {
    const found = this.aggregator().filter(({ rule }) => allows(rule, 'updatepsa', RANCHER_GROUP, 'projects'));
    const unnamed = triggers(found, (rule) => !rule.resourceNames?.length);
    if (unnamed.length > 0) return unnamed;
    const named = found.filter(({ rule }) => rule.resourceNames?.some((name) => name.includes(':')));
    return named.map((right) => ({ ...right, doubt: right.doubt ?? DEPENDS_ON_PROJECT }));
  });

  /** The binding for `updatepsa` takes the place of the one that lets members see the project's namespaces. */
  override readonly hidesNamespaces = once(() => (this.namespaceCreation().length > 0 ? [] : this.podSecurity()));

  override readonly clusterOwnership = once(() => this.owning('clusters'));
  override readonly projectOwnership = once(() => this.owning('projects'));
  override readonly clusterOwnershipFromProject = this.clusterOwnership;

  private readonly localAggregator = once(() =>
    this.collect((member) => aggregatedBy(this.estate, member, LOCAL_CLUSTER)),
  );

  /** Rancher looks for these words literally, in any group and through templates of either context. */
  private owning(resource: string): Rights {
    const has = (rule: Rule): boolean => Boolean(rule.verbs?.includes('own') && rule.resources?.includes(resource));
    const mayHave = ({ rule, doubt, holder }: Rights[number]): boolean =>
      has(rule) || Boolean(doubt && !holder && rule.verbs?.includes('*') && rule.resources?.includes('*'));
    return triggers(this.localAggregator().filter(mayHave), () => true);
  }

  private inManagementAggregator(
    suffix: AggregatorSuffix,
    context: string | undefined,
    extract: (rights: Rights) => Rights,
  ): Rights {
    return this.inAggregator(suffix, context, LOCAL_CLUSTER, extract, (member) => {
      const { rules, externalRules } = member.body;
      if (!isExternal(member)) return heldRules(member, '/rules', rules);
      return externalRules
        ? heldRules(member, '/externalRules', externalRules)
        : grantedBy(this.estate, member, LOCAL_CLUSTER);
    });
  }

  /** @param context Only templates of this context have the aggregator, so any other hides its ancestors too. */
  private inAggregator(
    suffix: AggregatorSuffix,
    context: string | undefined,
    cluster: string,
    extract: (rights: Rights) => Rights,
    rulesOf: (member: Template) => Resolution,
  ): Rights {
    const [root] = this.closure;
    if (!root) return extract(this.unseen);
    const hasAggregator = (member: Template): boolean =>
      context === undefined || member.body.context === context || isUnknown(member, '/context');
    if (!hasAggregator(root)) return [];
    const members = this.only ? [root] : closureOf(this.estate, root, hasAggregator);
    const missing = members.flatMap((member) => missingTemplates(this.estate, member, member.body.roleTemplateNames));
    const unseen = this.only ? [] : uniqueBy(missing, ({ key }) => key).flatMap((doubt) => unknownRights(doubt));
    const extracted = extract([
      ...this.rightsFrom(members, (member) => unlessRefused(member, rulesOf(member))),
      ...unseen,
    ]);
    return [...extracted, ...this.rightsFrom(members, (member) => joinedByLabel(this.estate, member, cluster, suffix))];
  }
}

const DEPENDS_ON_PROJECT = doubtOf('unknown-place', 'updatepsa', "a rule for 'updatepsa' names single projects");

function allows(rule: Rule, verb: string, group: string, resource: string): boolean {
  return coversValue(rule.verbs, verb) && names(rule, group, resource);
}
