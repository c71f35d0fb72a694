import { isDeepStrictEqual } from 'node:util';
import { Annotation } from '../../../model/objects/annotations';
import { valueAt } from '../../../model/support/json';
import { annotationOf, Manifest } from '../../../model/objects/manifest';
import { SERVICE_ACCOUNT } from '../../kubernetes/kinds';
import { CREDENTIAL, ELIGIBILITY, IDENTITY, MANAGED_CLUSTER, OWN_GRANT_KINDS, VAULT } from '../resource-kinds';
import { usesEntra } from './aks-clusters';
import { CLIENT_ID_ANNOTATION } from './federation';
import { entriesExportedBy } from './identities';
import { AsoAnnotation, NAMESPACE_CREDENTIAL } from './operator';
import { textAt } from './references';
import { MODEL_FIELD } from './vault-models';

/** Objects whose removal can only take access away. */
export function onlyGivesAzureAccess(manifest: Manifest): boolean {
  return manifest.type === CREDENTIAL || manifest.type === SERVICE_ACCOUNT;
}

/** The Secrets from which the operator takes its subscription: Azure/azure-service-operator, NamespacedSecretName. */
const CREDENTIAL_SECRETS = [NAMESPACE_CREDENTIAL, 'aso-controller-settings'];

export function whyAzureObjectIsNotAnalysed(manifest: Manifest, before?: Manifest): string | undefined {
  const differs = (read: (each: Manifest) => unknown): boolean =>
    !before || !isDeepStrictEqual(read(before), read(manifest));
  const isEdited = (...fields: string[]): boolean =>
    before !== undefined && differs(({ body }) => fields.map((field) => valueAt(body, field)));
  const annotation = (key: string) => (each: Manifest) => annotationOf(each, key);

  // Whether the subject gains anything depends on who holds its tokens, which no manifest tells.
  if (manifest.type === CREDENTIAL) {
    const isChanged =
      differs(({ body }) => valueAt(body, '/spec')) ||
      differs(annotation(Annotation.ISSUER_CLUSTER)) ||
      differs(annotation(AsoAnnotation.RECONCILE_POLICY));
    return isChanged ? `lets ${textAt(manifest, '/spec/subject') ?? 'a workload'} act as an Azure identity` : undefined;
  }
  if (manifest.type === SERVICE_ACCOUNT) {
    const isTied = annotationOf(manifest, CLIENT_ID_ANNOTATION) && differs(annotation(CLIENT_ID_ANNOTATION));
    return isTied ? 'is tied to an Azure identity' : undefined;
  }
  if (manifest.type === ELIGIBILITY && differs(({ body }) => valueAt(body, '/spec')))
    return 'makes a principal eligible for a role through PIM';
  if (OWN_GRANT_KINDS.some(({ type }) => type === manifest.type) && differs(({ body }) => valueAt(body, '/spec')))
    return 'grants access to data outside Azure RBAC';
  if (manifest.type === VAULT && isEdited(MODEL_FIELD)) return 'switches between roles and access policies';
  if (manifest.type === IDENTITY && before && differs(({ body }) => entriesExportedBy(body)))
    return 'exports its IDs elsewhere, which can change who holds an assignment';
  if (manifest.type === MANAGED_CLUSTER && before && differs(usesEntra)) return 'switches Entra ID on or off';
  if (isEdited('/spec/aadProfile/enableAzureRBAC')) return 'switches Azure RBAC for Kubernetes on or off';
  if (manifest.kind === 'Secret' && CREDENTIAL_SECRETS.includes(manifest.name)) {
    const subscription = ({ body }: Manifest): unknown[] =>
      ['/data', '/stringData'].map((field) => valueAt(body, `${field}/AZURE_SUBSCRIPTION_ID`));
    return differs(subscription) ? 'decides in which subscription resources and their assignments are made' : undefined;
  }
  // A resource group has no owner, so its credential decides its subscription.
  const hasOtherCredential =
    manifest.kind === 'ResourceGroup' && before && differs(annotation(AsoAnnotation.CREDENTIAL_FROM));
  const isMoved =
    manifest.group.endsWith('.azure.com') && (hasOtherCredential || isEdited('/spec/azureName', '/spec/owner'));
  return isMoved ? 'now stands for another Azure resource, and assignments follow it' : undefined;
}
