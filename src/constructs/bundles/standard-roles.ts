import type { Construct } from 'constructs';
import { Synthesis } from '../../synth/synthesis';
import { Context, RoleTemplate } from '../rancher/role-template';
import { Resource } from '../resource';
import { Rules } from '../rules';
import { Verb } from '../verb';
import { Shared } from './shared';

const { PODS, DEPLOYMENTS, STATEFUL_SETS } = Resource;
const WRITE = [Verb.CREATE, Verb.UPDATE, Verb.PATCH, Verb.DELETE];

/** What an application is made of. */
const APPLICATION = [
  Resource.CONFIG_MAPS,
  Resource.SERVICES,
  Resource.PERSISTENT_VOLUME_CLAIMS,
  DEPLOYMENTS,
  STATEFUL_SETS,
  Resource.JOBS,
  Resource.CRON_JOBS,
  Resource.HORIZONTAL_POD_AUTOSCALERS,
  Resource.INGRESSES,
  Resource.POD_DISRUPTION_BUDGETS,
];
const SUPPORTING = [Resource.SERVICE_ACCOUNTS, Resource.DAEMON_SETS, Resource.NETWORK_POLICIES];
const OBSERVED = [
  PODS,
  Resource.ENDPOINTS,
  Resource.EVENTS,
  Resource.LIMIT_RANGES,
  Resource.RESOURCE_QUOTAS,
  Resource.REPLICA_SETS,
  Resource.CONTROLLER_REVISIONS,
  Resource.ENDPOINT_SLICES,
  Resource.custom('events.k8s.io', 'events'),
];
const GOVERNING = [
  Resource.NAMESPACES,
  Resource.NODES,
  Resource.PERSISTENT_VOLUMES,
  Resource.STORAGE_CLASSES,
  Resource.ROLES,
  Resource.ROLE_BINDINGS,
  Resource.CLUSTER_ROLES,
  Resource.CLUSTER_ROLE_BINDINGS,
  Resource.CUSTOM_RESOURCE_DEFINITIONS,
  Resource.MUTATING_WEBHOOK_CONFIGURATIONS,
  Resource.VALIDATING_WEBHOOK_CONFIGURATIONS,
  Resource.VALIDATING_ADMISSION_POLICIES,
  Resource.VALIDATING_ADMISSION_POLICY_BINDINGS,
];

/**
 * Ready-made role templates. Each is made once for each Rancher, in the chart that first asks for it.
 *
 * Their rules are explicit, so an upgrade of Rancher or Kubernetes never widens them.
 */
export class StandardRoles {
  /**
   * Makes the app's standard roles hold their parents' rules in place of naming them. They grant the same.
   *
   * Flux needs this, since it cannot create a template together with its parent. Call it before you use the roles.
   */
  static flatten(scope: Construct): void {
    if (!isFlattened(scope, true))
      throw new Error('a standard role with a parent exists already; call StandardRoles.flatten before you use them');
  }

  /** `standard-viewer`, for a project: reads workloads, their logs and their config, but no secrets. */
  static viewer(scope: Construct): RoleTemplate {
    return Shared.roleTemplate(scope, 'standard-viewer', {
      context: Context.PROJECT,
      description: 'Reads workloads, their logs and their config, but no secrets.',
      rules: [Rules.read(...APPLICATION, ...SUPPORTING, ...OBSERVED), Rules.allow([Verb.GET], PODS.subresource('log'))],
    });
  }

  /** `standard-developer`, for a project: a viewer who also writes applications. Those can mount any secret there. */
  static developer(scope: Construct): RoleTemplate {
    return Shared.roleTemplate(scope, 'standard-developer', {
      context: Context.PROJECT,
      description: 'A viewer who also writes, scales and restarts applications, and forwards ports.',
      inherits: [StandardRoles.viewer(scope)],
      flatten: isFlattened(scope),
      rules: [
        Rules.allow(WRITE, ...APPLICATION),
        Rules.allow(
          [Verb.GET, Verb.UPDATE, Verb.PATCH],
          DEPLOYMENTS.subresource('scale'),
          STATEFUL_SETS.subresource('scale'),
        ),
        Rules.allow([Verb.DELETE], PODS),
        Rules.allow([Verb.GET, Verb.CREATE], PODS.subresource('portforward')),
      ],
    });
  }

  /** `standard-operator`, for a project: a developer who also has secrets, shells in pods and new namespaces. */
  static operator(scope: Construct): RoleTemplate {
    return Shared.roleTemplate(scope, 'standard-operator', {
      context: Context.PROJECT,
      description: 'A developer who also manages secrets and namespaces, and runs commands in pods.',
      inherits: [StandardRoles.developer(scope)],
      flatten: isFlattened(scope),
      rules: [
        Rules.readWrite(Resource.SECRETS),
        Rules.allow(WRITE, ...SUPPORTING),
        Rules.allow([Verb.GET, Verb.CREATE], PODS.subresource('exec'), PODS.subresource('attach')),
        Rules.allow([Verb.CREATE], Resource.NAMESPACES),
      ],
    });
  }

  /** `standard-auditor`, for a cluster: reads workloads and policy, but no secrets, no logs and no `nodes/proxy`. */
  static auditor(scope: Construct): RoleTemplate {
    return Shared.roleTemplate(scope, 'standard-auditor', {
      context: Context.CLUSTER,
      description: 'Reads workloads, RBAC and admission policy, but no secrets or logs.',
      rules: [Rules.read(...APPLICATION, ...SUPPORTING, ...OBSERVED, ...GOVERNING)],
    });
  }

  /** `standard-ci-deployer`, for a project: applies applications and their secrets, with no shell and no RBAC. */
  static ciDeployer(scope: Construct): RoleTemplate {
    return Shared.roleTemplate(scope, 'standard-ci-deployer', {
      context: Context.PROJECT,
      description: 'Applies applications and their secrets, and follows their rollout.',
      // Helm keeps its releases in secrets.
      rules: [
        Rules.readWrite(...APPLICATION, ...SUPPORTING, Resource.SECRETS),
        Rules.read(PODS, Resource.REPLICA_SETS, Resource.EVENTS),
      ],
    });
  }

  private constructor() {}
}

/** The first call for an app decides. */
function isFlattened(scope: Construct, wanted = false): boolean {
  const synthesis = Synthesis.of(scope);
  return synthesis.shared('standard roles', () => ({ owner: synthesis.validator, flatten: wanted })).flatten;
}
