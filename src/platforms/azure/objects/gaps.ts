import type { GapReach, Unanalysed } from '../../../model/access/gap';
import { Annotation } from '../../../model/objects/annotations';
import type { Estate } from '../../../model/objects/estate';
import type { Kind } from '../../../model/objects/kind';
import { annotationOf, isChecked, Manifest } from '../../../model/objects/manifest';
import { isJsonObject, valueAt } from '../../../model/support/json';
import { runsCommand } from '../../common/commands';
import { clustersReached } from '../../kubernetes/gaps';
import { SECRET, SERVICE_ACCOUNT } from '../../kubernetes/kinds';
import { ROOT_SCOPE } from '../arm/scopes';
import { AZURE_KINDS } from '../kinds';
import { CREDENTIAL, IDENTITY, MANAGED_CLUSTER, RESOURCE_KINDS, VAULT } from '../resource-kinds';
import { aksClustersOf, usesEntra } from './aks-clusters';
import { CLIENT_ID_ANNOTATION } from './federation';
import { entriesExportedBy } from './identities';
import { AsoAnnotation, NAMESPACE_CREDENTIAL } from './operator';
import { textAt } from './references';
import { MODEL_FIELD } from './vault-models';

/** The Secrets from which the operator takes its subscription: Azure/azure-service-operator, NamespacedSecretName. */
const CREDENTIAL_SECRETS = [NAMESPACE_CREDENTIAL, 'aso-controller-settings'];

const ASSIGNING_ARGUMENTS = /\brole\W{1,9}(assignment|definition)\W{1,9}(create|update)\b/;

/** The keys of an access policy: Azure/azure-service-operator, AccessPolicyEntry. */
const POLICY_KEY = /^(permissions|(object|application|tenant)Id(FromConfig)?)$/;

export function azureGaps(manifest: Manifest): Unanalysed[] {
  const { type, group, kind, name, body } = manifest;
  if (isChecked(manifest)) return [];
  if (runsCommand(manifest, /\baz\b/, ASSIGNING_ARGUMENTS))
    return [{ cause: 'makes-access', reason: 'has a command that assigns Azure roles', grantsThrough: AZURE_KINDS }];
  if (!type && group.includes('azure') && AZURE_KINDS.some((each) => each.kind === kind))
    return [
      { cause: 'makes-access', reason: "is another provider's Azure role or assignment", grantsThrough: AZURE_KINDS },
    ];
  const clientId = type === SERVICE_ACCOUNT ? annotationOf(manifest, CLIENT_ID_ANNOTATION) : undefined;
  if (clientId)
    return [{ cause: 'identity', reason: 'is tied to an Azure identity', content: clientId, harmless: 'removal' }];
  if (type === SECRET && CREDENTIAL_SECRETS.includes(name)) {
    const content = ['/data', '/stringData'].map((field) => valueAt(body, `${field}/AZURE_SUBSCRIPTION_ID`));
    return [
      { cause: 'target', reason: 'decides in which subscription resources and their assignments are made', content },
    ];
  }
  if (!type || !RESOURCE_KINDS.includes(type)) return [];
  return type.category === 'credential'
    ? [ofCredential(manifest)]
    : [...brokenPolicies(manifest), ofResource(manifest)];
}

/** Whether anyone gains by it depends on who holds a token, or on an approval, which no manifest tells. */
function ofCredential(manifest: Manifest): Unanalysed {
  const annotations = [Annotation.ISSUER_CLUSTER, AsoAnnotation.RECONCILE_POLICY].map((key) =>
    annotationOf(manifest, key),
  );
  const reason =
    manifest.type === CREDENTIAL
      ? `lets ${textAt(manifest, '/spec/subject') ?? 'a workload'} act as an Azure identity`
      : 'gives a principal access outside of role assignments';
  return { cause: 'identity', reason, content: [valueAt(manifest.body, '/spec'), annotations], harmless: 'removal' };
}

/** The table has what a resource is now, but not all that follows when it becomes another. */
function ofResource(manifest: Manifest): Unanalysed {
  const { type, kind, body } = manifest;
  const content = [
    ['/spec/azureName', '/spec/owner'].map((field) => valueAt(body, field)),
    // A resource group has no owner, so its credential decides its subscription.
    kind === 'ResourceGroup' && annotationOf(manifest, AsoAnnotation.CREDENTIAL_FROM),
    type === VAULT && valueAt(body, MODEL_FIELD),
    type === IDENTITY && entriesExportedBy(body),
    type === MANAGED_CLUSTER && [usesEntra(manifest), valueAt(body, '/spec/aadProfile/enableAzureRBAC')],
  ];
  const otherwise = OTHER_SWITCHES.get(type);
  const reason = `may now stand for another Azure resource, which assignments follow${otherwise ? `, or ${otherwise}` : ''}`;
  return { cause: 'target', reason, content, harmless: 'addition and removal' };
}

const OTHER_SWITCHES = new Map<Kind | undefined, string>([
  [VAULT, 'switches between roles and access policies'],
  [IDENTITY, 'exports its IDs elsewhere, which can change who holds an assignment'],
  [MANAGED_CLUSTER, 'switches Entra ID or Azure RBAC for Kubernetes on or off'],
]);

/** The API server refuses such a vault, so the policies of its last version stay in effect. */
function brokenPolicies({ type, body }: Manifest): Unanalysed[] {
  const policies = type === VAULT ? (valueAt(body, '/spec/properties/accessPolicies') ?? []) : [];
  const isSound = (policy: unknown): boolean =>
    isJsonObject(policy) &&
    isJsonObject(policy.permissions) &&
    Object.keys(policy).every((key) => POLICY_KEY.test(key));
  if (Array.isArray(policies) && policies.every(isSound)) return [];
  const reason = 'has a malformed access policy';
  return [{ cause: 'makes-access', reason, content: policies, grantsThrough: [VAULT], harmless: 'removal' }];
}

/** An assignment can be at any scope, and counts inside the AKS clusters that use Azure RBAC. */
export function azureReach(estate: Estate): GapReach[] {
  return [{ domain: 'azure', place: ROOT_SCOPE }, ...aksClustersOf(estate).flatMap(({ id }) => clustersReached(id))];
}
