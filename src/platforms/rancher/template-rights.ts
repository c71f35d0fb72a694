import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd, once, unique, uniqueBy } from '../../model/support/collections';
import { heldRules, Resolution } from '../../model/rules/effective-rules';
import { InputError } from '../../model/support/errors';
import { derived, Estate } from '../../model/objects/estate';
import { RuleRight, unknownRights } from '../../model/access/grant';
import { Limit } from '../../model/support/limits';
import type { Manifest } from '../../model/objects/manifest';
import { coversValue, Rule } from '../../model/rules/rule';
import { overlap } from '../../model/rules/rule-overlap';
import { DOWNSTREAM } from '../clusters/place';
import { inNamespace } from '../kubernetes/namespaced';
import { clustersWithOwnRoles } from '../kubernetes/roles';
import { rightsOf } from '../kubernetes/rows';
import { lowerCased } from '../kubernetes/rule-checks';
import { hasOwnerRule } from './flatten';
import { closureOf, foldInheritance, inheritanceGraph, parentsOf } from './inheritance';
import { RANCHER_GROUP, ROLE_TEMPLATE, Template } from './kinds';
import { PROMOTED_RESOURCES } from './projects';
import { targetHas } from './releases';
import { grantedBy, missingTemplate, missingTemplates } from './resolve';
import { templatesOf } from './roles';

type Rights = readonly RuleRight[];
/** Resources by group. */
type Targets = Readonly<Record<string, readonly string[]>>;

/** rancher/rancher 2.15, pkg/controllers/management/auth/crtb_handler.go and prtb_handler.go. */
const IN_CLUSTER_NAMESPACE: Targets = {
  [RANCHER_GROUP]: [
    'clusterscans',
    'clusterregistrationtokens',
    'clusterroletemplatebindings',
    'etcdbackups',
    'nodes',
    'nodepools',
    'projects',
  ],
  'rke.cattle.io': ['etcdsnapshots'],
};
const OPERATIONS: Targets = {
  'operation.cattle.io': ['etcdsnapshotsaves', 'etcdsnapshotrestores', 'encryptionkeyrotations'],
};
const IN_BACKING_NAMESPACE: Targets = { [RANCHER_GROUP]: ['projectroletemplatebindings'], '': ['secrets'] };
/** pkg/controllers/management/authprovisioningv2/role.go */
const PROVISIONING_OBJECTS: readonly Rule[] = [
  { verbs: ['*'], apiGroups: ['provisioning.cattle.io'], resources: ['clusters'] },
  { verbs: ['*'], apiGroups: ['cluster.x-k8s.io'], resources: ['machines', 'machinedeployments'] },
  { verbs: ['*'], apiGroups: ['rke-machine-config.cattle.io', 'rke-machine.cattle.io'], resources: ['*'] },
  { verbs: ['*'], apiGroups: ['rke.cattle.io'], resources: ['etcdsnapshots'] },
];

function names(rule: Rule, apiGroup: string, resource: string): boolean {
  return coversValue(rule.apiGroups, apiGroup) && coversValue(rule.resources, resource);
}

/** The verbs of each unnamed rule, on those of the targets that it names. */
function narrowedTo(targets: Targets, rights: Rights): RuleRight[] {
  const named = ['*', ...Object.values(targets).flat()];
  return rights
    .filter(({ rule }) => !rule.resourceNames?.length && rule.resources?.some((resource) => named.includes(resource)))
    .flatMap((right) =>
      Object.entries(targets).flatMap(([group, all]) => {
        const resources = all.filter((resource) => names(right.rule, group, resource));
        return resources.length > 0
          ? [{ ...right, rule: { verbs: right.rule.verbs, apiGroups: [group], resources } }]
          : [];
      }),
    );
}

/** The rights that make Rancher add something, certain ones in place of doubtful ones. */
function triggers(rights: Rights, isTrigger: (rule: Rule) => boolean): RuleRight[] {
  const found = rights.filter(({ rule }) => isTrigger(rule));
  const certain = found.find(({ doubt }) => !doubt);
  return certain ? [certain] : found;
}

/** Whether a rule of the management plane is one that `rules` does not hold. A rule in doubt has no holder. */
function isExternalRule(holder: Manifest | undefined): boolean {
  return holder?.type !== ROLE_TEMPLATE || Boolean((holder as Template).body.external);
}

const inheritedSoFar = derived(() => ({ count: 0 }));

/** What binding one template gives in each place, as far as that does not depend on the binding. Each part is lazy. */
export class TemplateRights {
  private readonly closure: readonly Template[];
  private readonly unseen: Rights;
  /** For each ancestor, the template through which it is first reached. */
  private readonly children = once(() => {
    const children = new Map<Template, Template>();
    for (const member of this.closure) {
      for (const parent of parentsOf(this.estate, member))
        if (parent !== this.closure[0] && !children.has(parent)) children.set(parent, member);
    }
    return children;
  });

  /** @param only Leaves out the parents, and the template's own rules that it does not accept. */
  constructor(
    private readonly estate: Estate,
    name: string,
    private readonly cluster: string,
    private readonly only?: (rule: Rule) => boolean,
  ) {
    const templates = templatesOf(estate);
    const root = templates.get(name);
    this.closure = root ? closureOf(estate, root, () => !only) : [];
    const total = inheritedSoFar(estate);
    for (const { body } of this.closure.slice(1)) total.count += 1 + (body.rules?.length ?? 0);
    if (total.count > Limit.INHERITED) {
      throw new InputError(
        `the bound templates inherit more than the limit of ${Limit.INHERITED} templates and rules in all; shorten their chains`,
      );
    }
    const missing = root
      ? this.closure.flatMap((member) => missingTemplates(estate, member, member.body.roleTemplateNames))
      : [missingTemplate(name)];
    this.unseen = uniqueBy(missing, ({ key }) => key).flatMap((doubt) => unknownRights(doubt));
  }

  /** In the whole target cluster. */
  readonly granted = once(() => this.collect((member) => grantedBy(this.estate, member, this.cluster)));
  readonly inProject = once(() => inNamespace(this.estate, this.granted()));

  /** What a project binding grants cluster-wide: pkg/controllers/managementuser/rbac/prtb_handler.go. */
  readonly promoted = once(() =>
    this.granted()
      .filter(({ rule }) => rule.resources?.some((each) => each === '*' || PROMOTED_RESOURCES.has(each)))
      .flatMap((right) =>
        [...PROMOTED_RESOURCES].flatMap(([resource, group]): RuleRight[] => {
          if (!names(right.rule, group, resource)) return [];
          const rule = {
            verbs: right.rule.verbs,
            apiGroups: [group],
            resources: [resource],
            resourceNames: right.rule.resourceNames,
          };
          if (group !== RANCHER_GROUP) return [{ ...right, rule }];
          return overlap(rule, { ...rule, resourceNames: [LOCAL_CLUSTER] }).map((onlyLocal) => ({
            ...right,
            rule: onlyLocal,
          }));
        }),
      ),
  );

  /** Rancher reads these in the local cluster, where `externalRules` win over the ClusterRole. */
  private readonly managementPlane = once(() =>
    !this.closure.some(({ body }) => body.external)
      ? this.granted()
      : this.collect((member) =>
          member.body.external && member.body.externalRules
            ? heldRules(member, '/externalRules', member.body.externalRules)
            : grantedBy(this.estate, member, LOCAL_CLUSTER),
        ),
  );

  /** The `rules` field as written, which counts here even for an external template. */
  private readonly asWritten = once(() =>
    this.closure.every(({ body }) => !body.external && (body.rules ?? []).every((rule) => lowerCased(rule) === rule))
      ? this.granted()
      : this.collect((member) => heldRules(member, '/rules', member.body.rules)),
  );

  readonly inClusterNamespace = once(() =>
    narrowedTo(
      { ...IN_CLUSTER_NAMESPACE, ...(targetHas(this.estate.config, 'operationResources') && OPERATIONS) },
      this.managementPlane(),
    ),
  );
  readonly inBackingNamespace = once(() => narrowedTo(IN_BACKING_NAMESPACE, this.managementPlane()));

  /** An external template's ClusterRole and `externalRules` count here beside its own rules (observed on 2.15.0). */
  readonly onProvisioningObjects = once(() =>
    unique([...this.asWritten(), ...this.managementPlane().filter(({ holder }) => isExternalRule(holder))]).flatMap(
      (right) =>
        PROVISIONING_OBJECTS.flatMap((kinds) => overlap(right.rule, kinds)).map((rule) => ({ ...right, rule })),
    ),
  );

  /** Such a template decides the verbs itself, and its subjects do not get `get` as members: authprovisioningv2/crtb.go. */
  readonly namesProvisioningCluster = once(() =>
    this.onProvisioningObjects().some(
      ({ rule }) => !rule.resourceNames?.length && names(rule, 'provisioning.cattle.io', 'clusters'),
    ),
  );

  readonly onTokenSecrets = once(() =>
    triggers(
      this.managementPlane(),
      (rule) =>
        names(rule, RANCHER_GROUP, 'clusterregistrationtokens') &&
        ['get', 'list', 'watch', 'create'].some((verb) => coversValue(rule.verbs, verb)),
    ).map((right) => ({ ...right, rule: { verbs: ['get'], apiGroups: [''], resources: ['secrets'] } })),
  );

  readonly namespaceCreation = once(() => this.allowing('create', '', 'namespaces'));
  readonly podSecurity = once(() => this.allowing('updatepsa', RANCHER_GROUP, 'projects'));

  /** The rules that make the subject an owner. The search follows only templates of the bound one's context: pkg/controllers/management/auth/manager.go. */
  readonly ownership = once((): Rights => {
    const [root] = this.closure;
    const members = new Set(this.closure);
    const follows = (parent: Template): boolean => members.has(parent) && parent.body.context === root.body.context;
    const searched = new Set<Manifest | undefined>(root ? closureOf(this.estate, root, follows) : []);
    const found = this.asWritten().filter(
      ({ holder, rule }) => searched.has(holder) && hasOwnerRule({ ...root, body: { rules: [rule] } }),
    );
    return found.length > 0 ? found.slice(0, 1) : this.asWritten().filter(({ doubt, rule }) => doubt && rule.resources);
  });

  private allowing(verb: string, group: string, resource: string): RuleRight[] {
    return triggers(this.asWritten(), (written) => {
      const rule = lowerCased(written);
      return !rule.resourceNames?.length && coversValue(rule.verbs, verb) && names(rule, group, resource);
    });
  }

  private collect(resolve: (member: Template) => Resolution): Rights {
    const { only } = this;
    const rights = this.closure.flatMap((member) =>
      rightsOf(resolve(member), (holder) => this.trailTo(member, holder)),
    );
    return only ? rights.filter(({ rule }) => only(rule)) : rights.concat(this.unseen);
  }

  private trailTo(member: Template, holder: Manifest): Manifest[] {
    const trail: Manifest[] = holder === member ? [] : [holder];
    for (let step: Template | undefined = member; step; step = this.children().get(step)) trail.push(step);
    return trail.reverse();
  }
}

const cache = derived(() => new Map<string, TemplateRights>());

/** Only an external template reads a cluster's own ClusterRoles. */
const reachesExternal = derived((estate) =>
  foldInheritance<boolean>(
    estate,
    (template, inherited) =>
      Boolean(template.body.external) ||
      inheritanceGraph(estate).cycles.has(template) ||
      inherited.some(({ value }) => value),
  ),
);

/** The cluster itself if the template gives something of its own there. Otherwise one stand-in for all such clusters. */
export function distinctCluster(estate: Estate, name: string, cluster: string): string {
  const template = templatesOf(estate).get(name);
  const differs = template && clustersWithOwnRoles(estate).has(cluster) && reachesExternal(estate).get(template);
  return differs ? cluster : DOWNSTREAM;
}

export function templateRights(estate: Estate, name: string, cluster: string): TemplateRights {
  const distinct = distinctCluster(estate, name, cluster);
  return getOrAdd(cache(estate), `${distinct} ${name}`, () => new TemplateRights(estate, name, distinct));
}
