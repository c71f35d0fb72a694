import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd, memoized } from '../../model/support/collections';
import { heldRules } from '../../model/rules/effective-rules';
import { Estate } from '../../model/objects/estate';
import type { Mechanism, RuleRight } from '../../model/access/grant';
import type { Kind } from '../../model/objects/kind';
import { isBuiltIn, labelOf, Manifest } from '../../model/objects/manifest';
import { Hazard, scoreOf } from '../../model/access/risk';
import { Causes, PlacedHazard } from '../../model/access/risk-causes';
import { expandRow } from '../../model/access/row';
import { ANY, describeRule, Rule } from '../../model/rules/rule';
import { overlap } from '../../model/rules/rule-overlap';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING } from '../kubernetes/kinds';
import { inNamespace } from '../kubernetes/namespaced';
import { WILDCARD } from '../kubernetes/risks';
import { rightsOf } from '../kubernetes/rows';
import { inCluster, inProject } from '../rancher/binding-rights';
import { inheritanceGraph, parentsOf } from '../rancher/inheritance';
import { Binding, CLUSTER_BINDING, GLOBAL_BINDING, PROJECT_BINDING, Template } from '../rancher/kinds';
import { describePlace } from '../rancher/places';
import { globalRolesOf, templatesOf } from '../rancher/roles';
import { boundRolesOf } from '../rancher/rows';
import { ownRights, templateRights, TemplateRights } from '../rancher/template-rights';
import { hazardKey, mayHoldRisk, ruleHazards } from './hazards';
import { ClusterRow, namespaceIn, Place, PlacedRules, projectIn, wholeCluster } from '../kubernetes/place';
import { on, READ } from '../kubernetes/rule-risk';

/** Where a role takes effect. Without a binding, it is where a role of its kind would. */
interface Use {
  readonly place: Place;
  readonly binding?: Manifest;
}

/** A hazard, with the right that has it and the place where that applies. */
interface Held extends Hazard {
  readonly right: RuleRight;
  readonly place: Place;
  readonly how?: Mechanism;
}

/** The hazards of a template in one cluster. They are the same in other clusters of that kind. */
interface HeldInCluster {
  readonly cluster: string;
  readonly hazards: readonly Held[];
}

/** The ID that we use for the downstream cluster to which a template with no binding would be bound. */
const SOME_CLUSTER = 'c-unbound';

/** Finds the hazards in Kubernetes rules, and reports each on the rule or the reference that the user wrote. */
export class RuleCauses {
  private readonly ofGivenTemplates = new Map<TemplateRights, Map<string, HeldInCluster>>();
  private readonly holdsOwnRules = memoized((hazards: readonly Held[]) =>
    hazards.some(({ right }) => isWrittenByUser(right.holder)),
  );
  /** Places with the same key have the same hazards. */
  private readonly kindOfPlace = memoized((place: Place): string => `${place.kind} ${hazardKey(this.estate, place)}`);

  constructor(
    private readonly estate: Estate,
    private readonly rows: readonly ClusterRow[],
    private readonly causes: Causes,
  ) {}

  addAll(): void {
    this.addTemplates();
    this.addGlobalRoles();
    this.addKubernetesRoles();
  }

  private rowsOf(...types: Kind[]): ClusterRow[] {
    return this.rows.filter(({ binding }) => types.includes(binding.type as Kind));
  }

  /** Each template passes its uses on to its parents, so it is judged once for each kind of place. */
  private addTemplates(): void {
    const { estate } = this;
    const uses = new Map<Template, Map<string, Use>>();
    const use = (template: Template, next: Use, referrer: Manifest, field: string): void => {
      if (!isWrittenByUser(template) && isWrittenByUser(referrer)) {
        const { cluster, hazards } = this.ofGivenTemplate(template, next.place);
        this.addCause(referrer, field, hazards, next.binding, (place) => movedTo(place, cluster, next.place.cluster));
      }
      const known = getOrAdd(uses, template, () => new Map<string, Use>());
      const key = this.kindOfPlace(next.place);
      if (!known.get(key)?.binding && (next.binding || !known.has(key))) known.set(key, next);
    };

    for (const { binding, target: place } of this.rowsOf(CLUSTER_BINDING, PROJECT_BINDING)) {
      const template = templatesOf(estate).get((binding as Binding).body.roleTemplateName ?? '');
      if (template) use(template, { place, binding }, binding, '/roleTemplateName');
    }
    for (const template of [...inheritanceGraph(estate).order].reverse()) {
      const unbound = template.body.context === 'cluster' ? wholeCluster(SOME_CLUSTER) : projectIn(SOME_CLUSTER, 'p');
      const own = isWrittenByUser(template);
      const applied: Use[] = [...(uses.get(template)?.values() ?? (own ? [{ place: unbound }] : []))];
      for (const each of applied) {
        if (own) {
          const alone = ownRights(estate, template.name, each.place.cluster, mayHoldRisk);
          this.addCause(template, '/external', this.heldIn(this.rightsAt(alone, each.place)), each.binding);
        }
        for (const parent of parentsOf(estate, template)) {
          const field = `/roleTemplateNames/${template.body.roleTemplateNames?.indexOf(parent.name)}`;
          use(parent, each, template, field);
        }
      }
    }
  }

  private addGlobalRoles(): void {
    const { estate } = this;
    const roles = globalRolesOf(estate);
    const held = memoized((name: string) => this.heldIn(boundRolesOf(estate).global(name).outline));
    for (const { binding } of this.rowsOf(GLOBAL_BINDING)) {
      const role = roles.get((binding as Binding).body.globalRoleName ?? '');
      if (role && !isWrittenByUser(role)) this.addCause(binding, '/globalRoleName', held(role.name), binding);
    }
    for (const role of roles.values())
      if (isWrittenByUser(role)) this.addCause(role, '/inheritedClusterRoles', held(role.name));
  }

  private addKubernetesRoles(): void {
    const { estate } = this;
    const byRights = new Map<readonly RuleRight[], Map<string, Held[]>>();
    for (const grant of this.rowsOf(CLUSTER_ROLE_BINDING, ROLE_BINDING).flatMap(expandRow)) {
      const { place, rights, binding } = grant;
      const byKindOfPlace = getOrAdd(byRights, rights, () => new Map<string, Held[]>());
      const held = getOrAdd(byKindOfPlace, hazardKey(estate, place), () => this.heldIn([grant]));
      this.addCause(binding, '/roleRef', held, binding, () => place);
    }
    // A ClusterRole can be bound in a single namespace, so without a binding that is all that can be said.
    for (const role of [...estate.managed(ROLE), ...estate.managed(CLUSTER_ROLE)]) {
      const rights = inNamespace(
        estate,
        rightsOf(heldRules(role, '/rules', role.body.rules), () => [role]),
      );
      const place = role.namespace ? namespaceIn(role.destination, role.namespace) : namespaceIn(SOME_CLUSTER, '');
      this.addCause(role, '/rules', this.heldIn([{ place, rights }]));
    }
  }

  private rightsAt(rights: TemplateRights, place: Place): PlacedRules[] {
    return place.kind === 'cluster'
      ? inCluster(rights, place.cluster)
      : inProject(this.estate, rights, { ...place, backingNamespace: '' });
  }

  /** The hazards of a template that the user did not write. */
  private ofGivenTemplate({ name }: Template, target: Place): HeldInCluster {
    const { cluster } = target;
    const rights = templateRights(this.estate, name, cluster);
    // The name of a project matters only if the project has an operator's namespace.
    const nameless = { ...target, ...(target.name && { name: '' }) };
    const place = this.kindOfPlace(nameless) === this.kindOfPlace(target) ? nameless : target;
    const key = `${this.kindOfPlace(place)} ${place.name} ${cluster === SOME_CLUSTER || cluster === '' ? cluster : 'bound'}`;
    const byPlace = getOrAdd(this.ofGivenTemplates, rights, () => new Map<string, HeldInCluster>());
    return getOrAdd(byPlace, key, () => ({ cluster, hazards: this.heldIn(this.rightsAt(rights, place)) }));
  }

  /** Every hazard in the user's own rules, and the worst of each risk in other rules. */
  private heldIn(parts: readonly PlacedRules[]): Held[] {
    const kept = new Map<unknown, Held>();
    for (const { place, rights, how, isMembership } of parts) {
      for (const right of isMembership ? [] : rights) {
        for (const { risk, reach, isLimited } of ruleHazards(this.estate, right, place)) {
          const isOwn = isWrittenByUser(right.holder);
          if (!isOwn && risk === WILDCARD) continue;
          const held = { risk, reach, isLimited, right, place, how };
          const key = isOwn ? held : risk;
          const earlier = kept.get(key);
          if (!earlier || scoreOf(held) > scoreOf(earlier)) kept.set(key, held);
        }
      }
    }
    return [...kept.values()];
  }

  /** @param realPlace Gives the place that the message names, if the hazards were found for another of the same kind. */
  private addCause(
    referrer: Manifest,
    field: string,
    hazards: readonly Held[],
    binding?: Manifest,
    realPlace = (place: Place): Place => place,
  ): void {
    const writerOf = ({ right }: Held): Manifest | undefined =>
      isWrittenByUser(right.holder) ? right.holder : undefined;
    const placed = (hazard: Held): PlacedHazard => {
      const { risk, reach, isLimited, right, place, how } = hazard;
      const writer = writerOf(hazard);
      const source = (): string => (writer ? describeSource(right.rule) : roleNamedBy(right));
      const where = (): string => {
        const mechanism = how ? ` (${how.text})` : '';
        const through = binding && binding !== (writer ?? referrer) ? `, through ${labelOf(binding)}` : '';
        return `in ${this.describe(realPlace(place), how !== undefined)}${mechanism}${through}`;
      };
      return { risk, reach, isLimited, source, where };
    };
    // A Rancher binding is judged once, and has no field but its role that could be a cause.
    const isSoleCause = referrer.type === CLUSTER_BINDING || referrer.type === PROJECT_BINDING;
    if (isSoleCause && !this.holdsOwnRules(hazards)) return this.causes.addSole(referrer, field, hazards, placed);
    for (const hazard of hazards) {
      const writer = writerOf(hazard);
      this.causes.add(writer ?? referrer, writer ? (hazard.right.field ?? '') : field, [placed(hazard)]);
    }
  }

  /** @param isBacking A namespace with no name stands for a project's backing namespace. */
  private describe(place: Place, isBacking: boolean): string {
    const { kind, cluster, name } = place;
    if (kind === 'project' && (cluster === SOME_CLUSTER || name === '')) return 'the project';
    if (kind === 'namespace' && name === '')
      return isBacking ? "the project's backing namespace" : 'any namespace where it is bound';
    if (kind === 'namespace' && name === SOME_CLUSTER) return "Rancher's namespace for the cluster";
    return describePlace(this.estate, place).replace(`cluster ${SOME_CLUSTER}`, 'any cluster where it is bound');
  }
}

/** An export of a built-in role may be among the input, but the user did not write it. */
function isWrittenByUser(role: Manifest | undefined): boolean {
  return role !== undefined && role.isManaged && !isBuiltIn(role);
}

/** A place that a binding in one cluster reaches, as a like binding in another cluster reaches it. */
function movedTo(place: Place, from: string, to: string): Place {
  if (from === to) return place;
  const isClusterNamespace = place.kind === 'namespace' && place.cluster === LOCAL_CLUSTER && place.name === from;
  if (isClusterNamespace) return { ...place, name: to };
  return place.cluster === from ? { ...place, cluster: to } : place;
}

/** A rule for every resource does not show that it covers secrets, which is what readers most need to know. */
function describeSource(rule: Rule): string {
  const hidesSecrets = rule.resources?.includes(ANY) && overlap(rule, on(READ, '', 'secrets')).length > 0;
  return `the rule '${describeRule(rule)}'${hidesSecrets ? ', which covers secrets,' : ''}`;
}

/** The first role on a right's trail that the user did not write. */
function roleNamedBy({ trail }: RuleRight): string {
  const role = trail?.().find((step) => !isWrittenByUser(step));
  return role ? labelOf(role) : 'the role';
}
