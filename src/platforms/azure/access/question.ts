import type { AnyDomain } from '../../../model/access/domain';
import { InputError } from '../../../model/support/errors';
import type { Estate } from '../../../model/objects/estate';
import type { Posed } from '../../../model/access/judge';
import { quote } from '../../../model/support/text';
import { accessOf } from '../../access-table';
import { AZURE } from '../domain';
import { COSMOS_DATA, doubtAboutAction } from '../arm/doubtful-actions';
import { operationsIn } from '../arm/operations';
import { likelyPlaneOf } from '../arm/planes';
import { COSMOS_ASSIGNMENT } from '../resource-kinds';
import type { AzureRequest } from './rows';
import { scopeNamed } from './scope-asked';
import { isVaultData } from '../objects/vault-models';

/** @param isDataAction By default, as Azure lists the action. Where that is not known, both planes are tried. */
export function azureQuestion(
  estate: Estate,
  action: string,
  scope: string,
  isDataAction?: boolean,
  warn: (warning: string) => void = () => undefined,
): Posed {
  const place = scopeNamed(estate, scope);
  const isCosmosData = COSMOS_DATA.test(action);
  if (action.includes('*') || !(isCosmosData || /^[^/]+\/.*\b(read|write|delete|action)$/i.test(action))) {
    throw new InputError(
      `${quote(action)} is not one Azure action; write it like 'Microsoft.Storage/storageAccounts/read'`,
    );
  }
  const operations = operationsIn(estate);
  const listed = isCosmosData ? 'data' : operations.planeOf(action);
  const given = isDataAction ? 'data' : 'control';
  const known = isDataAction === undefined ? listed : given;
  const request: AzureRequest = known
    ? { action, plane: known }
    : { action, plane: likelyPlaneOf(action), isPlaneGuessed: true };

  const doubt = doubtAboutAction(operations, { ...request, role: 'granted' });
  if (doubt && !(isCosmosData && estate.all(COSMOS_ASSIGNMENT.type).length > 0)) warn(`${quote(action)} ${doubt}`);
  if (listed && listed !== request.plane)
    warn(`${quote(action)} is a ${listed} action, so no role has it on this plane`);
  if (place.vaultModel === 'policies' && isVaultData(request))
    warn('this vault uses access policies, and ignores data roles');
  return { access: accessOf(estate, AZURE as AnyDomain), asked: { request, place }, isPlaceNamed: true };
}
