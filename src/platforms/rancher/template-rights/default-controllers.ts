import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { once, unique, uniqueBy } from '../../../model/support/collections';
import { heldRules, Resolution } from '../../../model/rules/effective-rules';
import { InputError } from '../../../model/support/errors';
import { derived, Estate } from '../../../model/objects/estate';
import { RuleRight, unknownRights } from '../../../model/access/grant';
import { Limit } from '../../../model/support/limits';
import type { Manifest } from '../../../model/objects/manifest';
import { coversValue, Rule } from '../../../model/rules/rule';
import { overlap } from '../../../model/rules/rule-overlap';
import { inNamespace } from '../../kubernetes/namespaced';
import { rightsOf } from '../../kubernetes/rows';
import { lowerCased } from '../../kubernetes/rule-checks';
import { hasOwnerRule } from '../flatten';
import { closureOf, parentsOf } from '../inheritance';
import { RANCHER_GROUP, ROLE_TEMPLATE, Template } from '../kinds';
import { targetHas } from '../releases';
import { grantedBy, missingTemplate, missingTemplates } from '../resolve';
import { templatesOf } from '../roles';
import {
  IN_BACKING_NAMESPACE,
  IN_CLUSTER_NAMESPACE,
  names,
  narrowedTo,
  OPERATIONS,
  promotedFrom,
  PROVISIONING_OBJECTS,
  Rights,
  tokenSecretsFrom,
  triggers,
} from './derived-rules';

/** Whether a rule of the management plane is one that `rules` does not hold. A rule in doubt has no holder. */
function isExternalRule(holder: Manifest | undefined): boolean {
  return holder?.type !== ROLE_TEMPLATE || Boolean((holder as Template).body.external);
}

const inheritedSoFar = derived(() => ({ count: 0 }));

/** What binding one template gives in each place, as far as that does not depend on the binding. Each part is lazy. */
export class TemplateRights {
  protected readonly closure: readonly Template[];
  protected readonly unseen: Rights;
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
    protected readonly estate: Estate,
    name: string,
    protected readonly cluster: string,
    protected readonly only?: (rule: Rule) => boolean,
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

  /** The rules of the template and of all its ancestors. */
  private readonly declared = once(() => this.collect((member) => grantedBy(this.estate, member, this.cluster)));
  /** In the whole target cluster. */
  readonly granted = this.declared;
  readonly inProject = once(() => inNamespace(this.estate, this.granted()));

  readonly promoted = once((): Rights => promotedFrom(this.granted()));

  /** Rancher reads these in the local cluster, where `externalRules` win over the ClusterRole. */
  private readonly managementPlane = once(() =>
    !this.closure.some(({ body }) => body.external)
      ? this.declared()
      : this.collect((member) =>
          member.body.external && member.body.externalRules
            ? heldRules(member, '/externalRules', member.body.externalRules)
            : grantedBy(this.estate, member, LOCAL_CLUSTER),
        ),
  );

  /** What the escalation check takes it to give, whichever controllers run: rancher/webhook, pkg/auth/roleTemplate.go. */
  readonly forWebhook = once((): Rights => {
    const external = this.closure.filter(({ body }) => body.external);
    const ownRules = this.rightsFrom(external, (member) => heldRules(member, '/rules', member.body.rules));
    return ownRules.length > 0 ? [...this.managementPlane(), ...ownRules] : this.managementPlane();
  });

  /** The `rules` field as written, which counts here even for an external template. */
  private readonly asWritten = once(() =>
    this.closure.every(({ body }) => !body.external && (body.rules ?? []).every((rule) => lowerCased(rule) === rule))
      ? this.declared()
      : this.collect((member) => heldRules(member, '/rules', member.body.rules)),
  );

  readonly inClusterNamespace = once((): Rights =>
    narrowedTo(
      { ...IN_CLUSTER_NAMESPACE, ...(targetHas(this.estate.config, 'operationResources') && OPERATIONS) },
      this.managementPlane(),
    ),
  );
  readonly inBackingNamespace = once((): Rights => narrowedTo(IN_BACKING_NAMESPACE, this.managementPlane()));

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

  readonly onTokenSecrets = once((): Rights => tokenSecretsFrom(this.managementPlane()));

  readonly namespaceCreation = once(() => this.allowing('create', '', 'namespaces'));
  readonly podSecurity = once((): Rights => this.allowing('updatepsa', RANCHER_GROUP, 'projects'));
  /** The rights because of which a member does not get to see the project's namespaces. */
  readonly hidesNamespaces = (): Rights => [];

  /** The rules that make the subject an owner. The search follows only templates of the bound one's context: pkg/controllers/management/auth/manager.go. */
  readonly clusterOwnership = once((): Rights => {
    const [root] = this.closure;
    const members = new Set(this.closure);
    const follows = (parent: Template): boolean => members.has(parent) && parent.body.context === root.body.context;
    const searched = new Set<Manifest | undefined>(root ? closureOf(this.estate, root, follows) : []);
    const found = this.asWritten().filter(
      ({ holder, rule }) => searched.has(holder) && hasOwnerRule({ ...root, body: { rules: [rule] } }),
    );
    return found.length > 0 ? found.slice(0, 1) : this.asWritten().filter(({ doubt, rule }) => doubt && rule.resources);
  });

  readonly projectOwnership = this.clusterOwnership;
  readonly clusterOwnershipFromProject = (): Rights => [];

  private allowing(verb: string, group: string, resource: string): RuleRight[] {
    return triggers(this.asWritten(), (written) => {
      const rule = lowerCased(written);
      return !rule.resourceNames?.length && coversValue(rule.verbs, verb) && names(rule, group, resource);
    });
  }

  protected collect(resolve: (member: Template) => Resolution): Rights {
    const rights = this.rightsFrom(this.closure, resolve);
    return this.only ? rights : rights.concat(this.unseen);
  }

  protected rightsFrom(members: readonly Template[], resolve: (member: Template) => Resolution): Rights {
    const { only } = this;
    const rights = members.flatMap((member) => rightsOf(resolve(member), (holder) => this.trailTo(member, holder)));
    return only ? rights.filter(({ rule }) => only(rule)) : rights;
  }

  private trailTo(member: Template, holder: Manifest): Manifest[] {
    const trail: Manifest[] = holder === member ? [] : [holder];
    for (let step: Template | undefined = member; step; step = this.children().get(step)) trail.push(step);
    return trail.reverse();
  }
}
