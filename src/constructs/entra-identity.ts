import { isGuid } from '../model/objects/names';
import { hasPlaceholder } from '../model/support/text';
import { refuseArgument, refusePulumiOutput } from './arguments';

/** How an Azure role assignment names a principal. */
export interface AzureIdentity {
  readonly principalType?: string;
  readonly principalId?: string;
  readonly principalIdFromConfig?: { readonly name: string; readonly key: string };
}

/** The kinds of principal that Azure tells apart. */
export enum PrincipalType {
  /** A person. */
  USER = 'User',
  /** A group of the same tenant. */
  GROUP = 'Group',
  /** An application or a managed identity. */
  SERVICE_PRINCIPAL = 'ServicePrincipal',
  /** A group of another tenant. */
  FOREIGN_GROUP = 'ForeignGroup',
  /** A device. From ASO 2.4.0. */
  DEVICE = 'Device',
  /** Left for Azure to look up, which can fail for a new principal. For adopting an assignment that has no type. */
  UNSTATED = 'Unstated',
}

/** Lower-cased, as Entra reports it, because Rancher compares exactly. */
export function guid(objectId: string): string {
  refusePulumiOutput('an Entra object ID', objectId);
  if (hasPlaceholder(objectId)) return objectId;
  return typeof objectId === 'string' && isGuid(objectId)
    ? objectId.toLowerCase()
    : refuseArgument('an Entra object ID', objectId, 'a GUID');
}

export function typed(principalType: PrincipalType): AzureIdentity {
  return principalType === PrincipalType.UNSTATED ? {} : { principalType };
}
