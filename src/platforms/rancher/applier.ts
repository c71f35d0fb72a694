import { Access } from '../../model/access/access';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd, memoized } from '../../model/support/collections';
import { ContentKeys } from '../../model/access/content-keys';
import type { AnyDomain } from '../../model/access/domain';
import type { Doubt } from '../../model/access/doubt';
import { InputError } from '../../model/support/errors';
import { Estate } from '../../model/objects/estate';
import { EVERY_REQUEST, RuleRight, Subject } from '../../model/access/grant';
import type { Breach } from '../../model/access/guard';
import type { Applier } from '../../model/config/guardrails';
import type { Kind } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import { describeRule, Request, Rule, rulesAllow } from '../../model/rules/rule';
import { covers, uncovered } from '../../model/rules/rule-cover';
import { abridged, quote } from '../../model/support/text';
import { ClusterGrant, DOWNSTREAM, namespaceIn, Place, placeKey, wholeCluster } from '../kubernetes/place';
import { subjectGiven } from '../common/subjects';
import { missingGlobalRole } from './binding-rights';
import { fleetSections, sectionsOf } from './global-role-sections';
import {
  BindingFields,
  CLUSTER_BINDING,
  GLOBAL_BINDING,
  GLOBAL_ROLE,
  PROJECT_BINDING,
  RANCHER_GROUP,
  ROLE_TEMPLATE,
} from './kinds';
import { describePlace } from './places';
import { globalRolesOf } from './roles';
import { projectNamedBy } from './rows';
import { templateRights } from './template-rights';

const LOCAL = wholeCluster(LOCAL_CLUSTER);

/** Rights that an object hands out, and the sets of the applier's rights of which one must cover them. */
interface Demand {
  readonly wanted: readonly RuleRight[];
  readonly sources: readonly (readonly ClusterGrant[])[];
  readonly place: Place;
  readonly isByGlobalRole?: boolean;
}

/** The rules that the applier lacks, or may lack. */
interface Shortfall {
  readonly missing: readonly Rule[];
  readonly doubt?: Doubt;
}

const asRights = (rules: readonly Rule[] = []): RuleRight[] => rules.map((rule) => ({ rule }));

/**
 * Predicts the escalation check for the objects that one identity applies.
 * After rancher/webhook 0.11, pkg/auth/escalation.go and pkg/resolvers/.
 */
export class EscalationCheck {
  private readonly estate: Estate;
  private readonly identity: readonly Subject[];
  private readonly keys: ContentKeys;
  /** Thousands of bindings ask the same of the same rights, so each distinct comparison is made once. */
  private readonly shortfalls = new Map<string, Shortfall>();
  private readonly keyOfSource = memoized((source: readonly ClusterGrant[]) =>
    source.map(({ rights }) => this.keys.ofRights(rights)).join(),
  );
  private readonly inCluster = memoized((cluster: string): ClusterGrant[] => [
    ...this.at(namespaceIn(LOCAL_CLUSTER, cluster)),
    ...this.asResolved(this.boundByRancher(wholeCluster(cluster))),
  ]);
  private readonly inProject = memoized((projectName: string): ClusterGrant[] => {
    const project = projectNamedBy(projectName);
    return [
      ...this.at(namespaceIn(LOCAL_CLUSTER, project.name ?? '')),
      ...this.asResolved(this.at(project).filter(({ place, how }) => place.kind === 'project' && !how)),
    ];
  });
  private readonly coversTemplate = memoized((cluster: string) =>
    memoized(
      (template: string): boolean =>
        this.shortfall(this.rightsOf(template), [this.inCluster(cluster)]).missing.length === 0,
    ),
  );
  private readonly held = new Map<string, ClusterGrant[]>();

  constructor(
    private readonly access: Access<Place, RuleRight, Request>,
    private readonly applier: Applier,
  ) {
    const { estate } = access;
    this.estate = estate;
    this.keys = new ContentKeys(access.domain as AnyDomain, access.keyOf);
    this.identity = [
      ...subjectGiven(estate, 'user', applier.user),
      ...(applier.groups ?? []).flatMap((group) => subjectGiven(estate, 'group', group)),
    ];
  }

  /** @param isApplied Picks this identity's objects. */
  breaches(isApplied: (manifest: Manifest) => boolean): Breach[] {
    const { estate } = this;
    const objects = [ROLE_TEMPLATE, GLOBAL_ROLE, GLOBAL_BINDING, CLUSTER_BINDING, PROJECT_BINDING].flatMap(
      (kind: Kind) => estate.managed(kind).filter(isApplied),
    );
    if (objects.length === 0) return [];
    if (this.access.grantsTo(this.identity, LOCAL).length === 0) {
      throw new InputError(
        `nothing in the input grants ${quote(this.applier.user)} anything; list its roles and bindings under 'existing'`,
      );
    }
    const localRules = certainRules(this.at(LOCAL));
    const isAdmin = covers(localRules, EVERY_REQUEST);
    const ownBindings = new Set(
      this.access
        .ownGrants([...this.identity, ...this.identity.flatMap(this.access.domain.impliedGroups)])
        .map(({ binding }) => binding),
    );
    return objects.flatMap((object) => {
      // An object that is not yet applied cannot lend the applier the rights to apply it.
      const lendsRights = ownBindings.has(object) && !object.exists;
      const without = (grants: readonly ClusterGrant[]): readonly ClusterGrant[] =>
        lendsRights ? grants.filter(({ binding }) => binding !== object) : grants;
      if (!lendsRights && (isAdmin || this.isCoveredByCluster(object))) return [];
      const local = lendsRights ? certainRules(without(this.at(LOCAL))) : localRules;
      if (lendsRights && covers(local, EVERY_REQUEST)) return [];
      const may = (verb: string, resource: string, resourceName?: string): boolean =>
        rulesAllow(local, { verb, apiGroup: RANCHER_GROUP, resource, resourceName });
      const { externalRules } = object.body as { externalRules?: unknown };
      if (object.type === ROLE_TEMPLATE && externalRules && !may('escalate', 'roletemplates')) {
        return [
          {
            culprit: object,
            key: 'externalRules',
            message: `${this.applier.user} lacks 'escalate' on roletemplates, which externalRules need`,
          },
        ];
      }
      return this.demandsOf(object, may).flatMap((demand) =>
        this.judge(object, { ...demand, sources: demand.sources.map(without) }),
      );
    });
  }

  /** Whether the applier's rights in the whole cluster are enough for a binding. They usually are. */
  private isCoveredByCluster({ type, body }: Manifest): boolean {
    if (type !== CLUSTER_BINDING && type !== PROJECT_BINDING) return false;
    const { roleTemplateName = '', clusterName = '', projectName = '' } = body as BindingFields;
    const cluster = type === CLUSTER_BINDING ? clusterName : projectNamedBy(projectName).cluster;
    return this.coversTemplate(cluster)(roleTemplateName);
  }

  private demandsOf(object: Manifest, may: (verb: string, resource: string, name?: string) => boolean): Demand[] {
    const {
      roleTemplateName,
      globalRoleName = '',
      clusterName = '',
      projectName = '',
    } = object.body as Record<string, string | undefined>;
    switch (object.type) {
      case ROLE_TEMPLATE:
        return may('escalate', 'roletemplates')
          ? []
          : [{ wanted: this.rightsOf(object.name), sources: [this.at(LOCAL)], place: LOCAL }];
      case GLOBAL_ROLE:
        return may('escalate', 'globalroles', object.name) ? [] : this.demandsOfGlobalRole(object.name);
      case GLOBAL_BINDING:
        return may('bind', 'globalroles', globalRoleName) ? [] : this.demandsOfGlobalRole(globalRoleName);
      case CLUSTER_BINDING:
        return [
          {
            wanted: this.rightsOf(roleTemplateName),
            sources: [this.inCluster(clusterName)],
            place: wholeCluster(clusterName),
          },
        ];
      default: {
        const project = projectNamedBy(projectName);
        return [
          {
            wanted: this.rightsOf(roleTemplateName),
            sources: [this.inProject(projectName), this.inCluster(project.cluster)],
            place: project,
          },
        ];
      }
    }
  }

  private demandsOfGlobalRole(name: string): Demand[] {
    const role = globalRolesOf(this.estate).get(name);
    const inLocal = (wanted: readonly RuleRight[], place: Place): Demand => ({
      wanted,
      sources: [this.at(place)],
      place,
    });
    if (!role) return [inLocal([{ rule: EVERY_REQUEST[0], doubt: missingGlobalRole(name) }], LOCAL)];
    // Only the applier's own global roles count for these, and a service account has none.
    const byGlobalRole = (wanted: readonly RuleRight[], place: Place): Demand => ({
      wanted,
      sources: [
        this.at(place).filter(
          (grant) => grant.binding.type === GLOBAL_BINDING && placeKey(grant.place) === placeKey(place),
        ),
      ],
      place,
      isByGlobalRole: true,
    });
    // The webhook does not read inheritedNamespacedRules.
    const sections = sectionsOf(role);
    const local = sections.filter((section) => section.name === 'rules' || section.name === 'namespacedRules');
    const inherited = sections
      .filter((section) => section.name === 'inheritedClusterRoles')
      .flatMap(({ template }) => this.rightsOf(template));
    return [
      ...local.map(({ rules, place }) => inLocal(asRights(rules), place)),
      byGlobalRole(inherited, wholeCluster(DOWNSTREAM)),
      ...fleetSections(role, true).map(({ rules, place }) => byGlobalRole(asRights(rules), place)),
    ];
  }

  private judge(culprit: Manifest, { wanted, sources, place, isByGlobalRole }: Demand): Breach[] {
    const { missing, doubt } = this.shortfall(wanted, sources);
    if (missing.length === 0) return [];
    const where = describePlace(this.estate, place) + (isByGlobalRole ? ', through a global role' : '');
    const rules = abridged(
      missing.map((rule) => `[${describeRule(rule)}]`),
      12,
    );
    const message = `Rancher ${doubt ? 'may' : 'will'} refuse this as an escalation: in ${where}, ${this.applier.user} ${doubt ? 'may lack' : 'lacks'} ${rules}`;
    return [{ culprit, doubt, key: JSON.stringify(missing), message }];
  }

  private shortfall(wanted: Demand['wanted'], sources: Demand['sources']): Shortfall {
    const heldKey = sources.map((source) => this.keyOfSource(source)).join(' or ');
    return getOrAdd(this.shortfalls, `${this.keys.ofRights(wanted)} ${heldKey}`, () => shortfallOf(wanted, sources));
  }

  private rightsOf(template = ''): readonly RuleRight[] {
    return templateRights(this.estate, template, LOCAL_CLUSTER).forWebhook();
  }

  /** The webhook resolves the template of each of the applier's bindings itself. It does not read what that became. */
  private asResolved(grants: readonly ClusterGrant[]): ClusterGrant[] {
    return grants.map((grant) => {
      const { roleTemplateName } = grant.binding.body as BindingFields;
      const isRefused = grant.rights.some(({ doubt }) => doubt?.cause === 'will-not-apply');
      return roleTemplateName && !grant.how && !isRefused
        ? { ...grant, rights: this.rightsOf(roleTemplateName) }
        : grant;
    });
  }

  private at(place: Place): ClusterGrant[] {
    return getOrAdd(this.held, placeKey(place), () =>
      this.identity.flatMap((subject) => this.access.grantsThroughout(subject, place)),
    );
  }

  /** The webhook sees the applier's cluster bindings, and none of the RBAC in a downstream cluster. */
  private boundByRancher(place: Place): ClusterGrant[] {
    return this.at(place).filter(({ binding }) => binding.type === CLUSTER_BINDING || binding.type === GLOBAL_BINDING);
  }
}

function shortfallOf(wanted: readonly RuleRight[], sources: Demand['sources']): Shortfall {
  const fewestMissing = (held: (source: readonly ClusterGrant[]) => Rule[], asked: readonly RuleRight[]): Rule[] =>
    sources
      .map((source) =>
        uncovered(
          held(source),
          asked.map(({ rule }) => rule),
        ),
      )
      .reduce((least, each) => (each.length < least.length ? each : least));
  const atMost = fewestMissing(certainRules, wanted);
  if (atMost.length === 0) return { missing: [] };
  const possibleRules = (source: readonly ClusterGrant[]): Rule[] =>
    source.flatMap(({ rights }) => rights.map(({ rule }) => rule));
  const atLeast = fewestMissing(
    possibleRules,
    wanted.filter(({ doubt }) => !doubt),
  );
  if (atLeast.length > 0) return { missing: atLeast };
  const doubt = [...wanted, ...sources.flat().flatMap(({ rights }) => rights)].find((right) => right.doubt)?.doubt;
  return { missing: atMost, doubt };
}

function certainRules(grants: readonly ClusterGrant[]): Rule[] {
  return grants.flatMap(({ rights }) => rights.filter(({ doubt }) => !doubt).map(({ rule }) => rule));
}
