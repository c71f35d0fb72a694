import { LOCAL_CLUSTER } from '../../model/annotations';
import { getOrAdd } from '../../model/collections';
import { InputError } from '../../model/errors';
import type { Estate } from '../../model/estate';
import { EVERY_REQUEST, Grant, RuleRight, Subject } from '../../model/grant';
import type { Applier } from '../../model/guardrails';
import type { Kind } from '../../model/kind';
import type { Manifest } from '../../model/manifest';
import { DOWNSTREAM, namespaceIn, Place, placeKey, wholeCluster } from '../../model/place';
import { describeRule, Rule, rulesAllow } from '../../model/rule';
import { uncovered } from '../../model/rule-cover';
import { abridged, quote } from '../../model/text';
import { projectNamedBy } from '../../platforms/rancher/grants';
import {
  CLUSTER_BINDING,
  GLOBAL_BINDING,
  GLOBAL_ROLE,
  GlobalRole,
  PROJECT_BINDING,
  RANCHER_GROUP,
  ROLE_TEMPLATE,
} from '../../platforms/rancher/kinds';
import { globalRolesOf } from '../../platforms/rancher/roles';
import { templateRights } from '../../platforms/rancher/template-rights';
import { accessOf } from '../access/access';
import { KUBERNETES } from '../access/kubernetes-domain';
import { subjectGiven } from '../access/subjects';
import type { Breach } from './verdict';

const LOCAL = wholeCluster(LOCAL_CLUSTER);

/** Rights that an object hands out, and the sets of the applier's rights of which one must cover them. */
interface Demand {
  readonly wanted: readonly RuleRight[];
  readonly sources: readonly (readonly Grant[])[];
  readonly where: string;
}

const asRights = (rules: readonly Rule[] = []): RuleRight[] => rules.map((rule) => ({ rule }));

/** Predicts the escalation check of Rancher's webhook, for the objects that one identity applies. */
export class EscalationCheck {
  private readonly identity: readonly Subject[];
  private readonly held = new Map<string, Grant[]>();

  constructor(
    private readonly estate: Estate,
    private readonly applier: Applier,
  ) {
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
    if (accessOf(estate, KUBERNETES).grantsTo(this.identity, LOCAL).length === 0) {
      throw new InputError(
        `nothing in the input grants ${quote(this.applier.user)} anything; list its roles and bindings under 'existing'`,
      );
    }
    return objects.flatMap((object) => {
      // An object that is not yet applied cannot lend the applier the rights to apply it.
      const without = (grants: readonly Grant[]): Grant[] =>
        grants.filter(({ binding }) => binding !== object || object.exists);
      const local = certainRules(without(this.at(LOCAL)));
      if (uncovered(local, EVERY_REQUEST).length === 0) return [];
      const may = (verb: string, resource: string, resourceName?: string): boolean =>
        rulesAllow(local, { verb, apiGroup: RANCHER_GROUP, resource, resourceName });
      const { externalRules } = object.body as { externalRules?: unknown };
      if (object.type === ROLE_TEMPLATE && externalRules && !may('escalate', 'roletemplates')) {
        return [
          {
            culprit: object,
            message: `${this.applier.user} lacks 'escalate' on roletemplates, which externalRules need`,
          },
        ];
      }
      return this.demandsOf(object, may).flatMap((demand) =>
        this.judge(object, { ...demand, sources: demand.sources.map(without) }),
      );
    });
  }

  private demandsOf(object: Manifest, may: (verb: string, resource: string, name?: string) => boolean): Demand[] {
    const { estate } = this;
    const template = (name = ''): readonly RuleRight[] => templateRights(estate, name, LOCAL_CLUSTER).granted();
    const {
      roleTemplateName,
      globalRoleName = '',
      clusterName = '',
      projectName = '',
    } = object.body as Record<string, string | undefined>;
    const inCluster = (cluster: string): Grant[] => [
      ...this.at(namespaceIn(LOCAL_CLUSTER, cluster)),
      ...this.boundByRancher(wholeCluster(cluster)),
    ];
    switch (object.type) {
      case ROLE_TEMPLATE:
        return may('escalate', 'roletemplates')
          ? []
          : [{ wanted: template(object.name), sources: [this.at(LOCAL)], where: this.describe(LOCAL) }];
      case GLOBAL_ROLE:
        return may('escalate', 'globalroles', object.name)
          ? []
          : this.demandsOfGlobalRole(globalRolesOf(estate).get(object.name));
      case GLOBAL_BINDING:
        return may('bind', 'globalroles', globalRoleName)
          ? []
          : this.demandsOfGlobalRole(globalRolesOf(estate).get(globalRoleName));
      case CLUSTER_BINDING:
        return [
          {
            wanted: template(roleTemplateName),
            sources: [inCluster(clusterName)],
            where: this.describe(wholeCluster(clusterName)),
          },
        ];
      default: {
        const project = projectNamedBy(projectName);
        const inProject = [
          ...this.at(namespaceIn(LOCAL_CLUSTER, project.name ?? '')),
          ...this.at(project).filter(({ place, how }) => place.kind === 'project' && !how),
        ];
        return [
          {
            wanted: template(roleTemplateName),
            sources: [inProject, inCluster(project.cluster)],
            where: this.describe(project),
          },
        ];
      }
    }
  }

  private demandsOfGlobalRole(role: GlobalRole | undefined): Demand[] {
    if (!role)
      return [
        {
          wanted: [{ rule: EVERY_REQUEST[0], doubt: 'its global role is not in the input' }],
          sources: [this.at(LOCAL)],
          where: this.describe(LOCAL),
        },
      ];
    const {
      rules,
      namespacedRules = {},
      inheritedClusterRoles = [],
      inheritedFleetWorkspacePermissions: fleet,
    } = role.body;
    const inLocal = (wanted: readonly Rule[] | undefined, place: Place): Demand => ({
      wanted: asRights(wanted),
      sources: [this.at(place)],
      where: this.describe(place),
    });
    // Only the applier's own global roles count for these, and a service account has none.
    const byGlobalRole = (wanted: readonly RuleRight[], place: Place): Demand => ({
      wanted,
      sources: [
        this.at(place).filter(
          (grant) => grant.binding.type === GLOBAL_BINDING && placeKey(grant.place) === placeKey(place),
        ),
      ],
      where: `${this.describe(place)}, through a global role`,
    });
    const workspaces = fleet?.workspaceVerbs?.length
      ? [{ verbs: [...fleet.workspaceVerbs], apiGroups: [RANCHER_GROUP], resources: ['fleetworkspaces'] }]
      : [];
    return [
      inLocal(rules, LOCAL),
      ...Object.entries(namespacedRules).map(([namespace, list]) =>
        inLocal(list, namespaceIn(LOCAL_CLUSTER, namespace)),
      ),
      byGlobalRole(
        inheritedClusterRoles.flatMap((name) => templateRights(this.estate, name, LOCAL_CLUSTER).granted()),
        wholeCluster(DOWNSTREAM),
      ),
      byGlobalRole(asRights(fleet?.resourceRules), { kind: 'fleet-namespaces', cluster: LOCAL_CLUSTER }),
      byGlobalRole(asRights(workspaces), { kind: 'fleet-workspaces', cluster: LOCAL_CLUSTER }),
    ];
  }

  private judge(culprit: Manifest, { wanted, sources, where }: Demand): Breach[] {
    const lacking = (held: (source: readonly Grant[]) => Rule[], asked: readonly RuleRight[]): Rule[] =>
      sources
        .map((source) =>
          uncovered(
            held(source),
            asked.map(({ rule }) => rule),
          ),
        )
        .reduce((least, each) => (each.length < least.length ? each : least));
    const atMost = lacking(certainRules, wanted);
    if (atMost.length === 0) return [];
    const atLeast = lacking(
      (source) => source.flatMap(({ rights }) => rights.map(({ rule }) => rule)),
      wanted.filter(({ doubt }) => !doubt),
    );
    const doubt =
      atLeast.length > 0
        ? undefined
        : [...wanted, ...sources.flat().flatMap(({ rights }) => rights)].find((right) => right.doubt)?.doubt;
    const missing = abridged(
      (doubt ? atMost : atLeast).map((rule) => `[${describeRule(rule)}]`),
      12,
    );
    return [
      {
        culprit,
        doubt,
        message: `Rancher ${doubt ? 'may' : 'will'} refuse this as an escalation: in ${where}, ${this.applier.user} ${doubt ? 'may lack' : 'lacks'} ${missing}`,
      },
    ];
  }

  private at(place: Place): Grant[] {
    return getOrAdd(this.held, placeKey(place), () =>
      this.identity.flatMap((subject) => accessOf(this.estate, KUBERNETES).grantsThroughout(subject, place)),
    );
  }

  /** The webhook sees the applier's cluster bindings, and none of the RBAC in a downstream cluster. */
  private boundByRancher(place: Place): Grant[] {
    return this.at(place).filter(({ binding }) => binding.type === CLUSTER_BINDING || binding.type === GLOBAL_BINDING);
  }

  private describe(place: Place): string {
    return KUBERNETES.describePlace(this.estate, place);
  }
}

function certainRules(grants: readonly Grant[]): Rule[] {
  return grants.flatMap(({ rights }) => rights.filter(({ doubt }) => !doubt).map(({ rule }) => rule));
}
