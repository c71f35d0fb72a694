import { ApiObject } from 'cdk8s';
import type { Construct, IConstruct } from 'constructs';
import { isGuid } from '../../model/objects/names';
import { hasPlaceholder } from '../../model/support/text';
import { idMeantBy } from '../../platforms/azure/arm/data-urls';
import type { Reference } from '../../platforms/azure/kinds';
import { parseScope } from '../../platforms/azure/arm/scopes';
import type { IScopeRef } from '../access-request';
import { isPulumiStandIn, refuseArgument, requireText } from '../arguments';
import { nextChildId } from '../child-id';
import type { IPrincipal } from '../principal';
import { withOptions } from '../props';
import type { IRole } from './role';
import { RoleAssignment, RoleAssignmentOptions } from './role-assignment';

/**
 * A place in Azure. A role that is assigned there applies to all below it too.
 *
 * @example
 * const account = resourceGroup.resource('Microsoft.Storage/storageAccounts', 'stshop');
 * account.grant(chart, azure.BuiltInRole.STORAGE_BLOB_DATA_READER, team);
 */
export class Scope implements IScopeRef {
  /** A management group, by its name in Azure and not its display name. */
  static managementGroup(name: string): Scope {
    return Scope.fromId(`/providers/Microsoft.Management/managementGroups/${segment('a management group name', name)}`);
  }

  /** A subscription, by its GUID. */
  static subscription(subscriptionId: string): Scope {
    if (!hasPlaceholder(subscriptionId) && !isGuid(subscriptionId))
      refuseArgument('a subscription ID', subscriptionId, 'a GUID');
    return Scope.fromId(`/subscriptions/${subscriptionId}`);
  }

  /** A resource group of a subscription. */
  static resourceGroup(subscriptionId: string, name: string): Scope {
    return Scope.subscription(subscriptionId).resourceGroupNamed(name);
  }

  /** Any scope by its full ID, such as `/subscriptions/…/resourceGroups/rg-shop`. It is emitted as given. */
  static fromId(armId: string): Scope {
    const meant = idMeantBy(requireText('an Azure ID', armId));
    if (meant) refuseArgument('an Azure ID', armId, `a resource ID such as '${meant}'`);
    if (!parseScope(armId) && !hasPlaceholder(armId)) {
      refuseArgument(
        'an Azure ID',
        armId,
        "'/subscriptions/…' or '/providers/…' with a name after every type and no slash at the end",
      );
    }
    return new Scope({ armId });
  }

  /** The resource of an ASO object of this app, in the same namespace. Deleting that object deletes what it owns. */
  static fromObject(object: IConstruct): Scope {
    const { apiGroup: group, kind, name, metadata } = ApiObject.of(object);
    if (!group.endsWith('.azure.com'))
      refuseArgument('the object', `${kind}.${group}`, 'an Azure Service Operator resource');
    return new Scope({ group, kind, name }, metadata.namespace);
  }

  /**
   * The resource of an ASO object that is defined elsewhere, in the same namespace.
   * @param group Its API group without a version, such as `resources.azure.com`.
   */
  static fromReference(group: string, kind: string, name: string): Scope {
    return new Scope({
      group: segment('an API group', group),
      kind: segment('a kind', kind),
      name: segment('a name', name),
    });
  }

  /** Its ID in Azure. Undefined for an object in a cluster. */
  readonly armId?: string;
  /** @internal */
  readonly _reference: Reference;
  /** @internal */
  readonly _namespace?: string;

  private constructor(reference: Reference, namespace?: string) {
    this.armId = reference.armId;
    this._reference = reference;
    this._namespace = namespace;
  }

  /** A resource group of this subscription. */
  resourceGroupNamed(name: string): Scope {
    if (parseScope(this.armId ?? '')?.level !== 'subscription' && !isPulumiStandIn(this.armId ?? ''))
      refuseArgument('the parent of a resource group', this.armId, 'a subscription');
    return this.below(`resourceGroups/${segment('a resource group name', name)}`);
  }

  /**
   * A resource in this resource group or subscription.
   * @param resourceType The provider and the type, such as `Microsoft.Storage/storageAccounts`.
   */
  resource(resourceType: string, name: string): Scope {
    if (!/^[^/]+\/[^/]+$/.test(requireText('a resource type', resourceType))) {
      refuseArgument(
        'a resource type',
        resourceType,
        "of the form 'Microsoft.Storage/storageAccounts'; use child() for lower levels",
      );
    }
    return this.below(`providers/${resourceType}/${segment('a resource name', name)}`);
  }

  /** One level below this resource. A container is `.child('blobServices', 'default').child('containers', name)`. */
  child(childType: string, name: string): Scope {
    const level = parseScope(this.armId ?? '')?.level;
    if (level && level !== 'resource')
      refuseArgument('the parent of a child', this.armId, 'a resource; call resource() first');
    return this.below(`${segment('a child type', childType)}/${segment('a child name', name)}`);
  }

  /**
   * Gives an Entra principal a role here.
   * @param scope Where the assignment goes, such as a chart.
   */
  grant(scope: Construct, role: IRole, principal: IPrincipal, options?: RoleAssignmentOptions): RoleAssignment {
    return new RoleAssignment(
      scope,
      nextChildId(scope, 'grant'),
      withOptions({ role, principal, target: this }, options),
    );
  }

  private below(path: string): Scope {
    if (this.armId) return Scope.fromId(`${this.armId}/${path}`);
    throw new Error(
      `the ID of ${this._reference.kind}/${this._reference.name} is not known, so refer to the lower object itself`,
    );
  }
}

function segment(what: string, value: string): string {
  return /[/*]/.test(requireText(what, value)) ? refuseArgument(what, value, "one name, with no '/' or '*'") : value;
}
