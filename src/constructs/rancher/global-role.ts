import { Construct } from 'constructs';
import * as imported from '../../../imports/management.cattle.io';
import { unique } from '../../model/support/collections';
import { pointer } from '../../model/support/json';
import { GLOBAL_ROLE } from '../../platforms/rancher/kinds';
import { Emission, withoutUnset } from '../access-object';
import { requireText } from '../arguments';
import { nextChildId } from '../child-id';
import type { IPrincipal } from '../principal';
import { acceptProps, withOptions } from '../props';
import { Rules, writtenRules } from '../rules';
import { Verb } from '../verb';
import { BindingProps, GlobalRoleBinding } from './bindings';
import { followingRole, ManagedTarget } from './crossplane-setting';
import { importedRules, siteOfRule } from './imported-rules';
import { belowForProvider, idOfRole, managedGlobalRole } from './managed-roles';
import { IGlobalRole, IRoleTemplate } from './references';
import { Role, RoleProps } from './role';
import { definedElsewhere, elsewhereAnnotation, templateNameOf } from './referring';

/** Props of a `GlobalRole`. */
export interface GlobalRoleProps extends RoleProps {
  /**
   * Rules for single namespaces of the local cluster, by exact name.
   * @default - none
   */
  readonly namespacedRules?: Record<string, Rules[]>;

  /**
   * Cluster templates to bind in every present and future cluster except the local one.
   * @default - none
   */
  readonly inheritedClusterRoles?: IRoleTemplate[];

  /**
   * Rules for single namespaces, by exact name, of every cluster except the local one. Needs Rancher 2.15.
   * @default - none
   */
  readonly inheritedNamespacedRules?: Record<string, Rules[]>;

  /**
   * Rules for the namespace of every Fleet workspace except `fleet-local`.
   * @default - none
   */
  readonly fleetResourceRules?: Rules[];

  /**
   * Verbs on those workspaces themselves. They take effect only beside `fleetResourceRules`.
   * @default - none
   */
  readonly fleetWorkspaceVerbs?: Verb[];

  /**
   * Whether Rancher binds it to every user created from now on.
   * @default false
   */
  readonly newUserDefault?: boolean;
}

/**
 * Rights in Rancher itself and, through templates, in every cluster that it manages.
 *
 * @example
 * const auditor = new rancher.GlobalRole(chart, 'auditor', { inheritedClusterRoles: [bundles.StandardRoles.auditor(chart)] });
 * auditor.grant(team);
 */
export class GlobalRole extends Role implements IGlobalRole {
  /** A global role that exists outside this app. List its export under `existing` to have its rules analysed. */
  static fromName(name: string): ImportedGlobalRole {
    return definedElsewhere(ImportedGlobalRole._create(requireText('a role name', name)), `GlobalRole/${name}`);
  }

  readonly globalRoleName: string;

  constructor(scope: Construct, id: string, props: GlobalRoleProps = {}) {
    props = acceptProps('GlobalRoleProps', props, { scope, type: new.target });
    super(scope, id, props);
    const name = requireText('the name', props.name ?? id);
    const target = ManagedTarget.of(this, GLOBAL_ROLE, props);
    this.globalRoleName = idOfRole(name, target);
    const ruleLists = new Map([['/rules', this._rules]]);
    const siteOf: Emission['siteOf'] = (field) => siteOfRule(ruleLists, field);
    const templates = props.inheritedClusterRoles ?? [];
    const inheritedClusterRoles = unique(templates.map(templateNameOf));
    const elsewhere = elsewhereAnnotation(templates);
    if (target) {
      this._lookup = {
        name,
        namespace: target.namespace,
        isNamespaced: target.isNamespaced,
        providerConfigRef: props.crossplane?.providerConfigRef,
      };
      const emission = managedGlobalRole(target, name, props, {
        rules: this._rules,
        parents: () => inheritedClusterRoles,
      });
      this._emit({
        ...emission,
        annotations: { ...emission.annotations, ...elsewhere },
        siteOf: belowForProvider(siteOf),
      });
      return;
    }

    const listAt = (field: string, sets?: Rules[]): imported.GlobalRoleRules[] | undefined => {
      const rules = writtenRules(sets);
      ruleLists.set(field, rules);
      return importedRules(rules);
    };
    const byNamespace = (
      key: 'namespacedRules' | 'inheritedNamespacedRules',
    ): Record<string, imported.GlobalRoleRules[]> =>
      Object.fromEntries(
        Object.entries(props[key] ?? {}).flatMap(([namespace, sets]) => {
          const rules = listAt(pointer(key, namespace), sets);
          return rules ? [[namespace, rules]] : [];
        }),
      );
    const fields: imported.GlobalRoleProps = {
      displayName: props.displayName ?? name,
      description: props.description,
      namespacedRules: byNamespace('namespacedRules'),
      inheritedClusterRoles,
      inheritedNamespacedRules: byNamespace('inheritedNamespacedRules'),
      inheritedFleetWorkspacePermissions: withoutUnset({
        resourceRules: listAt('/inheritedFleetWorkspacePermissions/resourceRules', props.fleetResourceRules),
        workspaceVerbs: props.fleetWorkspaceVerbs?.map((verb) => verb.name),
      }),
      newUserDefault: props.newUserDefault,
    };

    this._emit({
      ...imported.GlobalRole.GVK,
      name,
      labels: props.labels,
      annotations: { ...props.annotations, ...elsewhere },
      render: () => withoutUnset(imported.GlobalRole.manifest({ ...fields, rules: importedRules(this._rules) })),
      revision: () => this._rules.length,
      siteOf,
    });
  }

  /** Gives this role to a user or group. The binding goes in the role's chart, and to the role's Rancher. */
  grant(principal: IPrincipal, options?: BindingProps): GlobalRoleBinding {
    const props = followingRole(this, withOptions({ role: this, principal }, options));
    return new GlobalRoleBinding(this, nextChildId(this, 'grant'), props);
  }
}

/** A global role that exists outside this app, from `GlobalRole.fromName` or `Crossplane.findGlobalRole`. */
export class ImportedGlobalRole implements IGlobalRole {
  /** @internal */
  static _create(globalRoleName: string): ImportedGlobalRole {
    return new ImportedGlobalRole(globalRoleName);
  }

  private constructor(readonly globalRoleName: string) {}

  /**
   * Gives this role to a user or group.
   * @param scope Where the binding goes, such as a chart.
   */
  grant(scope: Construct, principal: IPrincipal, options?: BindingProps): GlobalRoleBinding {
    return new GlobalRoleBinding(scope, nextChildId(scope, 'grant'), withOptions({ role: this, principal }, options));
  }
}
