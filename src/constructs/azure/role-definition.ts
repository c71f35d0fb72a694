import { Chart } from 'cdk8s';
import { Construct } from 'constructs';
import * as imported from '../../../imports/authorization.azure.com';
import { Estate } from '../../model/objects/estate';
import { isGuid } from '../../model/objects/names';
import { hasPlaceholder, quote } from '../../model/support/text';
import type { Permission as Block } from '../../platforms/azure/arm/actions';
import { compose, INEXACT_COMPOSITION } from '../../platforms/azure/arm/compose';
import { AZURE_GROUP, DefinitionFields, ROLE_DEFINITION } from '../../platforms/azure/kinds';
import { ROLE_ID_PREFIX, roleIdTail } from '../../platforms/azure/objects/roles';
import { foldCase } from '../../platforms/azure/arm/scopes';
import { Synthesis } from '../../synth/synthesis';
import { AccessObject, AccessObjectProps, withoutUnset } from '../access-object';
import { refuseArgument, requireText } from '../arguments';
import { acceptProps } from '../props';
import { azureEmission, contentOf, derivedGuid, environmentContent, namespaceOf, referenceTo } from './emission';
import { OperatorProps } from './operator';
import { IRole, Permission } from './role';
import { permissionsOf, roleReference, toPermission, withSource } from './role-source';
import { Scope } from './scope';

/** Props of a `RoleDefinition`. */
export interface RoleDefinitionProps extends AccessObjectProps, OperatorProps {
  /** The scopes at and below which it can be assigned. At most one may be a management group. */
  readonly assignableScopes: Scope[];

  /**
   * The scope in which it is created. It cannot change afterwards.
   * @default - the first assignable scope, which must then stay first
   */
  readonly owner?: Scope;

  /**
   * The name that Azure shows, which no other role of the tenant may have.
   * @default - the object's name
   */
  readonly roleName?: string;

  /**
   * Roles whose permissions it has too. They are copied at synthesis, which fails unless the copy is exact.
   * @default - none
   */
  readonly inherits?: IRole[];

  /**
   * Control-plane actions, each with at most one `*`.
   * @default - none
   */
  readonly actions?: string[];

  /**
   * Control-plane actions to leave out, inherited ones included. Another role can still grant them.
   * @default - none
   */
  readonly notActions?: string[];

  /**
   * Data-plane actions, each with at most one `*`.
   * @default - none
   */
  readonly dataActions?: string[];

  /**
   * Data-plane actions to leave out, inherited ones included. Another role can still grant them.
   * @default - none
   */
  readonly notDataActions?: string[];
}

/**
 * A custom Azure role. It needs ASO 2.8.0 or later.
 *
 * @example
 * const restarter = new azure.RoleDefinition(chart, 'restarter', {
 *   assignableScopes: [resourceGroup],
 *   actions: ['Microsoft.Web/sites/restart/action'],
 * });
 * resourceGroup.grant(chart, restarter, team);
 */
export class RoleDefinition extends AccessObject implements IRole {
  /**
   * A role that exists in Azure, built in or custom, whether or not the catalog has it.
   * @param id Its GUID, or its full ID, which is then emitted as given.
   */
  static fromId(id: string): IRole {
    const tail = roleIdTail(requireText('a role ID', id));
    const guid = tail ?? id;
    if (!isGuid(guid) && !hasPlaceholder(guid))
      refuseArgument('a role ID', id, `a GUID, or an ID that ends in ${ROLE_ID_PREFIX}GUID`);
    const roleId = foldCase(guid);
    return withSource({ roleId }, { reference: () => ({ armId: tail ? id : ROLE_ID_PREFIX + roleId }) });
  }

  /** A RoleDefinition object that is defined elsewhere, in the namespace of whatever uses it. */
  static fromName(name: string): IRole {
    const reference = { group: AZURE_GROUP, kind: ROLE_DEFINITION.kind, name: requireText('a name', name) };
    return withSource({ roleId: name }, { reference: () => reference });
  }

  /** A built-in role for ASO 2.16.0 or later to look up by display name. Microsoft renames roles, so prefer a GUID. */
  static fromWellKnownName(wellKnownName: string): IRole {
    return withSource({ roleId: requireText('a role name', wellKnownName) }, { reference: () => ({ wellKnownName }) });
  }

  readonly roleId: string;
  private readonly own: Permission;
  private readonly parents: IRole[];
  private readonly namespace?: string;
  /** Why the last rendering fell short of what was asked for. */
  private fault?: string;

  constructor(scope: Construct, id: string, props: RoleDefinitionProps) {
    props = acceptProps('RoleDefinitionProps', props, { scope, type: new.target });
    super(scope, id);
    const { kind } = ROLE_DEFINITION;
    const name = requireText('the name', props.name ?? id);
    const [chart, namespace] = [Chart.of(this), (this.namespace = namespaceOf(this, props))];
    if (!Array.isArray(props.assignableScopes) || props.assignableScopes.length === 0) {
      refuseArgument('assignableScopes', props.assignableScopes, 'a list of at least one azure.Scope');
    }
    if (props.operatorSpec?.namingConvention && props.azureName === undefined) {
      throw new Error(
        "assignments need a role's GUID, so it cannot be left to ASO; set azureName, or remove namingConvention",
      );
    }
    for (const list of ['actions', 'notActions', 'dataActions', 'notDataActions', 'inherits'] as const) {
      if (!Array.isArray(props[list] ?? [])) refuseArgument(list, props[list], 'a list');
    }
    this.own = toPermission(props);
    this.parents = [...(props.inherits ?? [])];
    for (const parent of this.parents) roleReference(parent, chart);

    const assignableScopesReferences = props.assignableScopes.map((each) =>
      referenceTo('an assignable scope', each, namespace),
    );
    const owner = referenceTo('the owner', props.owner ?? props.assignableScopes[0], namespace);
    const content = [
      kind,
      contentOf(owner),
      name,
      ...(owner.armId ? [] : environmentContent(this, 'the owner', props, namespace)),
    ];
    const azureName = requireText('azureName', props.azureName ?? derivedGuid(content));
    this.roleId = foldCase(azureName);

    const { roleName = name, description, operatorSpec } = props;
    const spec = {
      azureName,
      owner,
      roleName,
      description,
      type: 'CustomRole',
      assignableScopesReferences,
      operatorSpec,
    };
    this._emit(
      azureEmission(this, kind, name, props, spec.owner, () =>
        imported.RoleDefinition.manifest({
          spec: { ...(spec as imported.RoleDefinitionSpec), permissions: [withoutUnset({ ...this.compose() })] },
        }),
      ),
    );
    withSource(this, {
      // ASO waits for a role that is named as an object, but finds it only in the same cluster and namespace.
      reference: (userChart, userNamespace) =>
        userChart === chart && userNamespace === namespace
          ? { group: AZURE_GROUP, kind, name }
          : { armId: ROLE_ID_PREFIX + this.roleId },
      permissions: () => this.emittedPermissions(),
    });
    if (this.parents.length === 0) return;
    Synthesis.of(this).checks.push({
      ...INEXACT_COMPOSITION,
      run: (estate: Estate, report) => {
        const manifest = estate.manifestOf(this.apiObject.toJson());
        if (manifest && this.fault) report(manifest, '/spec/permissions', this.fault);
      },
    });
  }

  /** What it grants as the app now stands, inherited permissions included. It throws if they cannot be composed. */
  get permissions(): Permission[] {
    const blocks = Synthesis.of(this).withinPass(() => this.emittedPermissions());
    if (this.fault) throw new Error(`cannot tell what ${this.name} grants: ${this.fault}`);
    return blocks.map(toPermission);
  }

  private emittedPermissions(): readonly Block[] {
    return (this.apiObject.toJson() as DefinitionFields).spec?.permissions ?? [];
  }

  private compose(): Block {
    if (this.parents.length === 0) return this.own;
    const inherited = this.parents.map((parent) => permissionsOf(parent, this, Chart.of(this), this.namespace));
    const { notActions, notDataActions } = this.own;
    const blocks = inherited
      .flatMap((each) => each ?? [])
      .map((block) => ({
        condition: block.condition,
        actions: block.actions?.filter(canMatch),
        dataActions: block.dataActions?.filter(canMatch),
        notActions: [...(block.notActions ?? []), ...notActions],
        notDataActions: [...(block.notDataActions ?? []), ...notDataActions],
      }));
    const { permission, fault } = compose([...blocks, this.own]);
    const unknown = this.parents.find((_, index) => !inherited[index]);
    this.fault = unknown
      ? `it inherits ${quote(unknown.roleId)}, whose permissions are not known; list its definition under 'existing'`
      : fault && `${fault}; assign the roles side by side`;
    // An exclusion of the user's own stays even where it cuts nothing, so that the checks can point out a slip in it.
    return {
      ...permission,
      notActions: [...new Set([...(permission.notActions ?? []), ...notActions])],
      notDataActions: [...new Set([...(permission.notDataActions ?? []), ...notDataActions])],
    };
  }
}

/** A few built-in roles list text that ends in a slash or a space. It matches no action, and Azure may refuse a copy. */
function canMatch(pattern: string): boolean {
  return !/[/\s]$/.test(pattern);
}
