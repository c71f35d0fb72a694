import { LOCAL_CLUSTER } from '../../model/annotations';
import { getOrAdd } from '../../model/collections';
import { heldRules } from '../../model/effective-rules';
import type { Estate } from '../../model/estate';
import type { RuleRight } from '../../model/grant';
import { isBuiltIn, labelOf, Manifest } from '../../model/manifest';
import { hostOf, namespaceIn, Place, projectIn, wholeCluster } from '../../model/place';
import { describeRule } from '../../model/rule';
import { kubernetesGrants, rightsOf } from '../../platforms/kubernetes/grants';
import { CLUSTER_ROLE, ROLE } from '../../platforms/kubernetes/kinds';
import { inNamespace } from '../../platforms/kubernetes/namespaced';
import { projectNamedBy } from '../../platforms/rancher/grants';
import { inheritanceGraph, parentsOf } from '../../platforms/rancher/inheritance';
import { CLUSTER_BINDING, GLOBAL_BINDING, PROJECT_BINDING, Template } from '../../platforms/rancher/kinds';
import { describePlace } from '../../platforms/rancher/places';
import { globalRolesOf, templatesOf } from '../../platforms/rancher/roles';
import { TemplateRights, templateRights } from '../../platforms/rancher/template-rights';
import { globally, inCluster, inProject, Yield } from '../../platforms/rancher/yields';
import type { Causes, PlacedHazard } from './causes';
import { mayHoldRisk, reachOf, ruleHazards } from './hazards';
import { WILDCARD } from './kubernetes-risks';
import { scoreOf } from './risk';

/** Where a role takes effect. Without a binding, it is where a role of its kind would. */
interface Use {
  readonly place: Place;
  readonly binding?: Manifest;
}

/** A hazard, and the right that holds it. */
interface Held extends PlacedHazard {
  readonly right: RuleRight;
}

/** Stands for the downstream cluster to which a template with no binding would be bound. */
const SOME_CLUSTER = 'c-unbound';

/** Finds the hazards in Kubernetes rules, and lays each on the rule or the reference that the user wrote. */
export class RuleCauses {
  private readonly ofGivenRoles = new Map<string, Held[]>();

  constructor(
    private readonly estate: Estate,
    private readonly causes: Causes,
  ) {}

  /** Uses flow from each template to its parents, so every template is judged once however long its chain is. */
  addTemplates(): void {
    const { estate } = this;
    const uses = new Map<Template, Map<string, Use>>();
    const use = (template: Template, next: Use, referrer: Manifest, field: string): void => {
      if (!isUsers(template) && isUsers(referrer))
        this.blame(referrer, field, this.ofGivenTemplate(template, next.place), next.binding);
      const known = getOrAdd(uses, template, () => new Map<string, Use>());
      const key = kindOfPlace(next.place);
      if (!known.get(key)?.binding && (next.binding || !known.has(key))) known.set(key, next);
    };

    for (const binding of [...estate.all(CLUSTER_BINDING), ...estate.all(PROJECT_BINDING)]) {
      const { roleTemplateName = '', clusterName = '', projectName = '' } = binding.body;
      const template = templatesOf(estate).get(roleTemplateName);
      const place = binding.type === CLUSTER_BINDING ? wholeCluster(clusterName) : projectNamedBy(projectName);
      if (template) use(template, { place, binding }, binding, '/roleTemplateName');
    }
    for (const template of [...inheritanceGraph(estate).order].reverse()) {
      const unbound = template.body.context === 'cluster' ? wholeCluster(SOME_CLUSTER) : projectIn(SOME_CLUSTER, 'p');
      const own = isUsers(template);
      const applied: Use[] = [...(uses.get(template)?.values() ?? (own ? [{ place: unbound }] : []))];
      for (const each of applied) {
        if (own) {
          const alone = new TemplateRights(estate, template.name, each.place.cluster, mayHoldRisk);
          this.blame(template, '/external', this.heldIn(this.yieldsOf(alone, each.place)), each.binding);
        }
        for (const parent of parentsOf(estate, template)) {
          const field = `/roleTemplateNames/${template.body.roleTemplateNames?.indexOf(parent.name)}`;
          use(parent, each, template, field);
        }
      }
    }
  }

  addGlobalRoles(): void {
    const { estate } = this;
    const roles = globalRolesOf(estate);
    const held = (name: string): Held[] =>
      getOrAdd(this.ofGivenRoles, `global ${name}`, () => this.heldIn(globally(estate, name)));
    for (const binding of estate.managed(GLOBAL_BINDING)) {
      const role = roles.get(binding.body.globalRoleName ?? '');
      if (role && !isUsers(role)) this.blame(binding, '/globalRoleName', held(role.name), binding);
    }
    for (const role of roles.values()) if (isUsers(role)) this.blame(role, '/inheritedClusterRoles', held(role.name));
  }

  addKubernetesRoles(): void {
    const { estate } = this;
    const byRights = new Map<readonly RuleRight[], Map<string, Held[]>>();
    for (const grant of kubernetesGrants(estate)) {
      const { place, rights, binding } = grant;
      const byReach = getOrAdd(byRights, rights, () => new Map<string, Held[]>());
      const held = getOrAdd(byReach, `${reachOf(estate, place)} ${hostOf(place)}`, () => this.heldIn([grant]));
      this.blame(binding, '/roleRef', held, binding, place);
    }
    // A ClusterRole can be bound in a single namespace, so without a binding that is all that can be said.
    for (const role of [...estate.managed(ROLE), ...estate.managed(CLUSTER_ROLE)]) {
      const rights = inNamespace(
        estate,
        rightsOf(heldRules(role, '/rules', role.body.rules), () => [role]),
      );
      const place = role.namespace ? namespaceIn(role.destination, role.namespace) : namespaceIn(SOME_CLUSTER, '');
      this.blame(role, '/rules', this.heldIn([{ place, rights }]));
    }
  }

  private yieldsOf(rights: TemplateRights, place: Place): Yield[] {
    return place.kind === 'cluster' ? inCluster(rights, place.cluster) : inProject(this.estate, rights, place, '');
  }

  private ofGivenTemplate({ name }: Template, place: Place): Held[] {
    return getOrAdd(this.ofGivenRoles, `${place.kind} ${place.cluster} ${name}`, () =>
      this.heldIn(
        this.yieldsOf(templateRights(this.estate, name, place.cluster), { ...place, ...(place.name && { name: '' }) }),
      ),
    );
  }

  /** Of those that no user's rule holds, only the worst of each risk is kept. */
  private heldIn(yields: readonly Yield[]): Held[] {
    const kept = new Map<unknown, Held>();
    for (const { place, rights, how, isMembership } of yields) {
      for (const right of isMembership ? [] : rights) {
        for (const hazard of ruleHazards(this.estate, right, place)) {
          const isOwn = isUsers(right.holder);
          if (!isOwn && hazard.risk === WILDCARD) continue;
          const source = (): string => (isOwn ? `the rule '${describeRule(right.rule)}'` : roleNamedBy(right));
          const where = (): string => `in ${this.describe(place)}${how ? ` (${how})` : ''}`;
          const held = { risk: hazard.risk, reach: hazard.reach, isLimited: hazard.isLimited, right, source, where };
          const earlier = kept.get(isOwn ? held : hazard.risk);
          if (!earlier || scoreOf(held) > scoreOf(earlier)) kept.set(isOwn ? held : hazard.risk, held);
        }
      }
    }
    return [...kept.values()];
  }

  /** @param place Where these hazards apply, if they were found for another place of the same reach. */
  private blame(referrer: Manifest, field: string, hazards: readonly Held[], binding?: Manifest, place?: Place): void {
    for (const hazard of hazards) {
      const { holder = referrer, field: ruleField = '' } = hazard.right;
      const cause = isUsers(holder) && hazard.right.holder ? holder : referrer;
      const where = (): string =>
        (place ? `in ${this.describe(place)}` : hazard.where()) +
        (binding && binding !== cause ? `, through ${labelOf(binding)}` : '');
      this.causes.add(cause, cause === hazard.right.holder ? ruleField : field, [
        { risk: hazard.risk, reach: hazard.reach, isLimited: hazard.isLimited, source: hazard.source, where },
      ]);
    }
  }

  private describe(place: Place): string {
    const { kind, cluster, name } = place;
    if (kind === 'project' && (cluster === SOME_CLUSTER || name === '')) return 'the project';
    if (kind === 'namespace' && name === '')
      return cluster === SOME_CLUSTER ? 'any namespace where it is bound' : "the project's backing namespace";
    if (kind === 'namespace' && name === SOME_CLUSTER) return "Rancher's namespace for the cluster";
    return describePlace(this.estate, place).replace(`cluster ${SOME_CLUSTER}`, 'any cluster where it is bound');
  }
}

/** An export of a built-in role may be among the input, but the user did not write it. */
function isUsers(role: Manifest | undefined): boolean {
  return role !== undefined && role.isManaged && !isBuiltIn(role);
}

/** Places with the same key yield the same hazards. */
function kindOfPlace({ kind, cluster }: Place): string {
  return `${kind} ${cluster === LOCAL_CLUSTER}`;
}

/** The first role on a right's trail that the user did not write. */
function roleNamedBy({ trail }: RuleRight): string {
  const role = trail?.().find((step) => !isUsers(step));
  return role ? labelOf(role) : 'the role';
}
