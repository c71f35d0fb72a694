import { Annotation } from '../../../model/objects/annotations';
import { groupBy, unique } from '../../../model/support/collections';
import { clusterId, derived, Estate } from '../../../model/objects/estate';
import { valueAt } from '../../../model/support/json';
import { annotationOf, Manifest } from '../../../model/objects/manifest';
import { SERVICE_ACCOUNT } from '../../kubernetes/kinds';
import { CREDENTIAL, IDENTITY, IDENTITY_GROUP } from '../resource-kinds';
import { configMapEntry, configMapValue, identitiesAt, ManagedIdentity } from './identities';
import { keyOfIdentity } from './principals';
import { scopeOf, textAt } from './references';
import type { Scope } from '../arm/scopes';

export const CLIENT_ID_ANNOTATION = 'azure.workload.identity/client-id';
/** The audience of the tokens that the workload identity webhook projects into pods, in Azure's public cloud. */
export const AUDIENCE = 'api://AzureADTokenExchange';

export interface Account {
  readonly namespace: string;
  readonly name: string;
}

/** A federated credential: whoever holds a token with this subject can sign in as the identity. */
export interface Credential {
  readonly manifest: Manifest;
  /** The identity, as a resource. */
  readonly owner: Scope;
  /** Undefined if it is not in the input. */
  readonly identity?: ManagedIdentity;
  /** The key of the principals that stand for the identity, where that is known. */
  readonly principalKey?: string;
  /** Undefined if it is in a ConfigMap that is not in the input. */
  readonly subject?: string;
  /** Undefined in the same case. */
  readonly issuer?: { readonly value: string; readonly field: string };
  /** The service account that the subject names. */
  readonly account?: Account;
}

function accountIn(subject: string | undefined): Account | undefined {
  const [, namespace, name] =
    /^system:serviceaccount:((?:\$\{[^}]*\}|[^:\s])+):((?:\$\{[^}]*\}|[^:\s])+)$/.exec(subject ?? '') ?? [];
  return name ? { namespace, name } : undefined;
}

/** A field's text, or that of the ConfigMap entry that stands for it. */
function givenOrStored(estate: Estate, manifest: Manifest, field: string): Credential['issuer'] {
  const given = textAt(manifest, field);
  if (given) return { value: given, field };
  const entry = configMapEntry(valueAt(manifest.body, `${field}FromConfig`));
  const stored = entry && configMapValue(estate, manifest, entry);
  return stored ? { value: stored, field: `${field}FromConfig` } : undefined;
}

function toCredential(estate: Estate, manifest: Manifest): Credential {
  const [armId, name] = ['armId', 'name'].map((field) => textAt(manifest, `/spec/owner/${field}`));
  const owner = scopeOf(estate, manifest, armId ? { armId } : { group: IDENTITY_GROUP, kind: IDENTITY.kind, name });
  const identities = identitiesAt(estate, owner);
  const identity = identities.find(keyOfIdentity) ?? identities[0];
  const subject = givenOrStored(estate, manifest, '/spec/subject')?.value;
  return {
    manifest,
    owner,
    identity,
    principalKey: identity && keyOfIdentity(identity),
    subject,
    issuer: givenOrStored(estate, manifest, '/spec/issuer'),
    account: accountIn(subject),
  };
}

export const credentialsOf = derived((estate): readonly Credential[] =>
  estate.all(CREDENTIAL).map((manifest) => toCredential(estate, manifest)),
);

/** Equal for two credentials that let one subject sign in as one identity. */
export const trustOf = ({ owner, subject }: Credential): string => `${owner.key} ${subject}`;

const accountsByName = derived((estate) =>
  groupBy(estate.all(SERVICE_ACCOUNT), ({ namespace, name }) => `${namespace}\0${name}`),
);

/** The ServiceAccount objects with a namespace and name, in any cluster. */
export function accountsNamed(estate: Estate, { namespace, name }: Account): readonly Manifest[] {
  return accountsByName(estate).get(`${namespace}\0${name}`) ?? [];
}

/**
 * The cluster whose tokens a credential trusts, if the input tells. An issuer's URL does not, and the operator may run
 * in another cluster than the workload. So it is the one that the annotation names, or else the one with the account.
 */
export function issuingCluster(estate: Estate, { manifest, account }: Credential): string | undefined {
  const stated = annotationOf(manifest, Annotation.ISSUER_CLUSTER);
  if (stated) return clusterId(estate.config, stated);
  const clusters = unique((account ? accountsNamed(estate, account) : []).map(({ destination }) => destination));
  if (clusters.includes(manifest.destination)) return manifest.destination;
  return clusters.length === 1 ? clusters[0] : undefined;
}
