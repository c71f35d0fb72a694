import type { Construct } from 'constructs';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { IClusterRef } from '../access-request';
import { requireText } from '../arguments';
import { nextChildId } from '../child-id';
import type { IPrincipal } from '../principal';
import { withOptions } from '../props';
import { BindingProps, ClusterRoleTemplateBinding } from './bindings';
import { followingRole } from './crossplane-setting';
import type { IRoleTemplate } from './references';

/**
 * A cluster that Rancher manages.
 *
 * @example
 * rancher.Cluster.fromId('c-m-7k2qx9fd').grant(chart, bundles.StandardRoles.auditor(chart), team);
 */
export class Cluster implements IClusterRef {
  /** The cluster that Rancher itself runs on. */
  static readonly LOCAL = new Cluster(LOCAL_CLUSTER);

  /** By Rancher's ID, such as `c-m-7k2qx9fd`, and not by display name. */
  static fromId(id: string): Cluster {
    return new Cluster(requireText('a cluster ID', id));
  }

  private constructor(
    /** The name of its `clusters.management.cattle.io` object. */
    readonly id: string,
  ) {}

  /**
   * Gives a user or group a role in this whole cluster.
   * @param scope Where the binding goes, such as a chart.
   */
  grant(
    scope: Construct,
    role: IRoleTemplate,
    principal: IPrincipal,
    options?: BindingProps,
  ): ClusterRoleTemplateBinding {
    const props = withOptions({ role, principal, cluster: this }, options);
    return new ClusterRoleTemplateBinding(scope, nextChildId(scope, 'grant'), followingRole(scope, props));
  }
}
