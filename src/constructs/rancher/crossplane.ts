import { Construct } from 'constructs';
import { GLOBAL_ROLE, ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { acceptProps } from '../props';
import { CrossplaneOptions, ManagedRoleQuery } from './crossplane-options';
import { applySetting } from './crossplane-setting';
import { ImportedGlobalRole } from './global-role';
import { queriedRole } from './managed-roles';
import { IRoleTemplate } from './references';

/**
 * Makes Rancher roles and bindings emit managed resources of Crossplane's rancher2 provider.
 *
 * @example
 * const prod = new Chart(app, 'prod', { namespace: 'prod' });
 * rancher.Crossplane.enable(prod, { providerConfigRef: { name: 'prod' } });
 * cluster.grant(prod, bundles.StandardRoles.auditor(prod), team);
 */
export class Crossplane {
  /**
   * Emits the roles and bindings below `scope` as managed resources. Call it before you create them.
   *
   * The setting on the nearest scope applies, as a whole.
   */
  static enable(scope: Construct, options: CrossplaneOptions = {}): void {
    options = acceptProps('CrossplaneOptions', options, { scope });
    applySetting(scope, options);
  }

  /** Emits native objects below `scope`, although Crossplane is enabled further up. */
  static disable(scope: Construct): void {
    applySetting(scope, false);
  }

  /** A managed RoleTemplate outside this app, for a binding to look up. For a known ID, use `RoleTemplate.fromName`. */
  static findTemplate(query: ManagedRoleQuery): IRoleTemplate {
    const { id, marks } = queriedRole(ROLE_TEMPLATE, query);
    return { ...marks, roleTemplateName: id };
  }

  /** A managed GlobalRole outside this app, for a binding to look up. For a known ID, use `GlobalRole.fromName`. */
  static findGlobalRole(query: ManagedRoleQuery): ImportedGlobalRole {
    const { id, marks } = queriedRole(GLOBAL_ROLE, query);
    return Object.assign(ImportedGlobalRole._create(id), marks);
  }

  private constructor() {}
}
