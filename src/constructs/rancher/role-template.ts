import { Construct } from 'constructs';
import * as imported from '../../../imports/management.cattle.io';
import { unique } from '../../model/support/collections';
import type { JsonObject } from '../../model/support/json';
import { listed } from '../../model/support/text';
import { ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { isUnassignedId } from '../../platforms/rancher/role-ids';
import { Emission, withoutUnset } from '../access-object';
import { refuseArgument, requireText } from '../arguments';
import { acceptProps } from '../props';
import { Rules, writtenRules } from '../rules';
import { ManagedTarget } from './crossplane-setting';
import { flattenSiblings, flattenTemplate } from './flattening';
import { importedRules, siteOfRule } from './imported-rules';
import { belowForProvider, idOfRole, managedTemplate } from './managed-roles';
import { IRoleTemplate } from './references';
import { Role, RoleProps } from './role';
import { definedElsewhere, elsewhereAnnotation, templateNameOf } from './referring';

/** Where a role template can be bound. */
export enum Context {
  /** In a whole cluster. */
  CLUSTER = 'cluster',
  /** In the namespaces of a project. */
  PROJECT = 'project',
  /** Nowhere: the template exists to be inherited. */
  NONE = 'none',
}

/** Props of a `RoleTemplate`. */
export interface RoleTemplateProps extends RoleProps {
  /** Where it can be bound. Inheritance ignores it. */
  readonly context: Context;

  /**
   * Templates whose rules it grants as well.
   * @default - none
   */
  readonly inherits?: IRoleTemplate[];

  /**
   * Whether to copy the rules of the app's own ancestors into this template, in place of naming them.
   *
   * It grants exactly the same. Built-in and external parents, and those defined elsewhere, stay references.
   * JSON patches apply before flattening. Under Crossplane, parents that have no ID yet are copied in any case.
   * @default false
   */
  readonly flatten?: boolean;

  /**
   * Whether its rules are those of the ClusterRole of the same name in each target cluster.
   *
   * Deleting an external template deletes that ClusterRole in every cluster.
   * @default false
   */
  readonly external?: boolean;

  /**
   * Describes an external template's ClusterRole for Rancher's escalation check. It does not create the ClusterRole.
   * @default - Rancher reads the ClusterRole in the local cluster
   */
  readonly externalRules?: Rules[];

  /**
   * Declares that an external template's ClusterRole is installed by something other than this app.
   * @default false
   */
  readonly clusterRoleExists?: boolean;

  /**
   * Whether Rancher refuses new bindings to it. Existing ones keep working, and it can still be inherited.
   * @default false
   */
  readonly locked?: boolean;

  /**
   * Whether Rancher's UI leaves it out.
   * @default false
   */
  readonly hidden?: boolean;

  /**
   * Rancher's old mark for cluster roles that administer. It has no effect.
   * @default false
   */
  readonly administrative?: boolean;

  /**
   * Whether Rancher binds it to whoever creates a cluster.
   * @default false
   */
  readonly clusterCreatorDefault?: boolean;

  /**
   * Whether Rancher binds it to whoever creates a project.
   * @default false
   */
  readonly projectCreatorDefault?: boolean;
}

/**
 * A set of rules that can be bound in a cluster or a project, and inherited by other templates.
 *
 * @example
 * const deployer = new rancher.RoleTemplate(chart, 'deployer', {
 *   context: rancher.Context.PROJECT,
 *   inherits: [rancher.BuiltInTemplate.WORKLOADS_VIEW],
 * });
 * deployer.allowReadWrite(Resource.CONFIG_MAPS);
 */
export class RoleTemplate extends Role implements IRoleTemplate {
  /** A template that exists outside this app. List its export under `existing` to have its rules analysed. */
  static fromName(name: string): IRoleTemplate {
    return definedElsewhere({ roleTemplateName: requireText('a template name', name) }, `RoleTemplate/${name}`);
  }

  readonly roleTemplateName: string;
  private readonly parents: IRoleTemplate[] = [];
  private readonly backingRole: object[];

  constructor(scope: Construct, id: string, props: RoleTemplateProps) {
    props = acceptProps('RoleTemplateProps', props, { scope, type: new.target });
    super(scope, id, props);
    const { context, flatten, labels, annotations } = props;
    if (!Object.values(Context).includes(context)) {
      refuseArgument(
        'context',
        context,
        listed(
          Object.keys(Context).map((key) => `Context.${key}`),
          'or',
        ),
      );
    }
    if (flatten && props.external)
      throw new Error('an external template cannot be flattened, as its own rules are ignored');
    const name = requireText('the name', props.name ?? id);
    const target = ManagedTarget.of(this, ROLE_TEMPLATE, props);
    this.roleTemplateName = idOfRole(name, target);
    const externalRules = writtenRules(props.externalRules);
    const ruleLists = new Map([
      ['/rules', this._rules],
      ['/externalRules', externalRules],
    ]);
    this.backingRole = props.clusterRoleExists
      ? [definedElsewhere({}, `ClusterRole/${target?.externalName ?? name}`)]
      : [];

    const parents = (): string[] => unique(this.parents.map(templateNameOf));
    const revision = (): number => this._rules.length + this.parents.length;
    // Flattening merges rules, so their positions no longer tell which call wrote them.
    const siteOf: Emission['siteOf'] = (field) =>
      flatten || parents().some(isUnassignedId) ? undefined : siteOfRule(ruleLists, field);

    if (target) {
      this._lookup = {
        name,
        namespace: target.namespace,
        isNamespaced: target.isNamespaced,
        providerConfigRef: props.crossplane?.providerConfigRef,
      };
      this._emit({
        ...managedTemplate(target, name, props, { rules: this._rules, externalRules, parents }),
        finish: flatten ? flattenTemplate : flattenSiblings,
        revision,
        siteOf: belowForProvider(siteOf),
      });
    } else {
      this._emit({
        ...imported.RoleTemplate.GVK,
        name,
        labels,
        annotations,
        render: () =>
          nativeFields(name, props, {
            rules: importedRules(this._rules),
            externalRules: importedRules(externalRules),
            roleTemplateNames: parents(),
          }),
        finish: flatten ? flattenTemplate : undefined,
        revision,
        siteOf,
      });
    }
    this.inherit(...(props.inherits ?? []));
  }

  /** Adds parents, whose rules this template then grants as well. */
  inherit(...parents: IRoleTemplate[]): void {
    parents.forEach(templateNameOf);
    this.parents.push(...parents);
    for (const [key, value] of Object.entries(elsewhereAnnotation([...this.backingRole, ...this.parents]))) {
      this.metadata.addAnnotation(key, value);
    }
  }
}

function nativeFields(name: string, props: RoleTemplateProps, lists: imported.RoleTemplateProps): JsonObject {
  return withoutUnset(
    imported.RoleTemplate.manifest({
      ...lists,
      displayName: props.displayName ?? name,
      description: props.description,
      context: props.context === Context.NONE ? undefined : (props.context as string as imported.RoleTemplateContext),
      external: props.external,
      locked: props.locked,
      hidden: props.hidden,
      administrative: props.administrative,
      clusterCreatorDefault: props.clusterCreatorDefault,
      projectCreatorDefault: props.projectCreatorDefault,
    }),
  );
}
