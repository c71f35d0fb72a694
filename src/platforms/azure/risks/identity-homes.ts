import type { AccessTable } from '../../../model/access/access';
import { groupBy } from '../../../model/support/collections';
import type { AnyDomain } from '../../../model/access/domain';
import { Doubt, doubtOf } from '../../../model/access/doubt';
import { derived, Estate } from '../../../model/objects/estate';
import type { Grant } from '../../../model/access/grant';
import type { Borrower, IdentityHome } from '../../../model/access/guard';
import { placeDoubt } from '../../../model/access/judge';
import { annotationOf, labelOf } from '../../../model/objects/manifest';
import { hasPlaceholder } from '../../../model/support/text';
import { KUBERNETES } from '../../clusters/domain';
import { namespaceHomes } from '../../clusters/namespace-homes';
import { EVERY_CLUSTER, namespaceIn, Place, wholeCluster } from '../../kubernetes/place';
import { SERVICE_ACCOUNT } from '../../kubernetes/kinds';
import { aksClustersOf } from '../objects/aks-clusters';
import { CLIENT_ID_ANNOTATION, Credential, credentialsOf, issuingCluster } from '../objects/federation';
import { identitiesOf, qualifiedName } from '../objects/identities';
import { keyOfIdentity } from '../objects/principals';
import { AzureDomain, holdersOf } from './risk-holders';
import { ActionRisk, AKS_ADMIN_RISKS, AKS_USER_CREDENTIAL, BORROW_IDENTITIES } from './risks';
import type { AzureRight } from '../access/rows';
import { describeScope } from '../access/scope-asked';
import type { Scope } from '../arm/scopes';

const index = derived((estate) => {
  const annotated = estate.all(SERVICE_ACCOUNT).filter((each) => annotationOf(each, CLIENT_ID_ANNOTATION));
  return {
    credentials: groupBy(credentialsOf(estate), ({ owner }) => owner.key),
    unidentified: credentialsOf(estate).filter(({ principalKey }) => principalKey === undefined),
    identities: groupBy(identitiesOf(estate), keyOfIdentity),
    accounts: groupBy(annotated, (each) => annotationOf(each, CLIENT_ID_ANNOTATION)?.toLowerCase()),
  };
});

function inDoubt(home: IdentityHome, doubt: Doubt): IdentityHome {
  const borrowers = (): Borrower[] => home.borrowers().map((each) => ({ ...each, doubt: each.doubt ?? doubt }));
  return { ...home, key: `${home.key} in doubt`, borrowers };
}

/** Those who hold a risk at a resource, or can give themselves a role that does. */
function homeInAzure(table: AccessTable, domain: AzureDomain, risk: ActionRisk, resource: Scope): IdentityHome {
  const { estate } = table;
  const borrowers = (): Borrower[] => {
    const found: Borrower[] = [];
    for (const { grant, right, ability, doubt } of holdersOf(table, domain, risk)) {
      const applies = domain.contains(estate, grant.place, resource);
      if (applies === 'no') continue;
      const whereDoubt = applies === 'yes' ? undefined : placeDoubt(estate, domain, resource, 'lies in', grant.place);
      found.push({
        domain: domain as AnyDomain,
        grant,
        right,
        ability: () => `${ability()} in ${describeScope(estate, grant.place)}`,
        doubt: right.doubt ?? whereDoubt ?? doubt,
      });
    }
    return found;
  };
  return { key: `${risk.id} ${resource.key}`, borrowers };
}

/** Whoever controls the namespace, and whoever can make themselves an admin of its AKS cluster. */
function homesAt(table: AccessTable, domain: AzureDomain, place: Place, via: string): IdentityHome[] {
  const aks = aksClustersOf(table.estate).find(({ id }) => id === place.cluster);
  const homes = [...namespaceHomes(table.in(KUBERNETES), place)];
  if (aks) homes.push(...AKS_ADMIN_RISKS.map((risk) => homeInAzure(table, domain, risk, aks.scope)));
  if (aks?.withoutEntra) {
    const home = homeInAzure(table, domain, AKS_USER_CREDENTIAL, aks.scope);
    homes.push(aks.withoutEntra.doubt ? inDoubt(home, aks.withoutEntra.doubt) : home);
  }
  return homes.map((home) => ({ ...home, via }));
}

function homesOfCredential(table: AccessTable, domain: AzureDomain, credential: Credential): IdentityHome[] {
  const { estate } = table;
  const { manifest, account, subject } = credential;
  const label = labelOf(manifest);
  const cluster = issuingCluster(estate, credential);
  const destination = cluster ?? manifest.destination;
  if (!account || hasPlaceholder(account.namespace)) {
    // Any other subject is that of a pipeline or another cloud, which no cluster grant leads to.
    if (subject !== undefined && !hasPlaceholder(subject)) return [];
    const doubt = doubtOf('unknown-subject', manifest, `the input does not tell which service account ${label} trusts`);
    return homesAt(table, domain, wholeCluster(destination), `through ${label}`).map((home) => inDoubt(home, doubt));
  }
  const name = qualifiedName(estate, { destination, namespace: account.namespace }, account.name);
  const via = `through service account ${name} and ${label}`;
  const homes = homesAt(table, domain, namespaceIn(destination, account.namespace), via);
  if (cluster !== undefined) return homes;
  const advice = "add its ServiceAccount, or the annotation 'cdk8s-rbac/issuer-cluster'";
  const doubt = doubtOf('unknown-place', manifest, `the input does not tell which cluster ${label} trusts (${advice})`);
  const elsewhere = EVERY_CLUSTER.flatMap((each) =>
    homesAt(table, domain, namespaceIn(each.cluster, account.namespace), via),
  );
  return [...homes, ...elsewhere.map((home) => inDoubt(home, doubt))];
}

/** Credentials for an identity whose object ID is not known may be those of any application that is given by its ID. */
function homesOfUnidentified(table: AccessTable, domain: AzureDomain): IdentityHome[] {
  return index(table.estate).unidentified.flatMap((credential) => {
    const advice = "list the output of 'az identity list' under 'existing'";
    const text = `the input does not tell the object ID of the identity of ${labelOf(credential.manifest)} (${advice})`;
    const doubt = doubtOf('unknown-subject', credential.manifest, text);
    return homesOfCredential(table, domain, credential).map((home) => inDoubt(home, doubt));
  });
}

const unidentifiedHomes = derived((_: Estate): { homes?: IdentityHome[] } => ({}));

/** Where others can come to act as the managed identity that a grant is for. */
export function identityHomes(
  table: AccessTable,
  domain: AzureDomain,
  { subject }: Grant<Scope, AzureRight>,
): IdentityHome[] {
  if (subject.kind === 'user' || subject.kind === 'group') return [];
  const { estate } = table;
  const { credentials, identities, accounts } = index(estate);
  const known = identities.get(subject.name);
  if (!known) return (unidentifiedHomes(estate).homes ??= homesOfUnidentified(table, domain));

  // Several objects can stand for one identity in Azure, and the credentials of each sign in as it.
  const own = known.flatMap(({ scope }) => credentials.get(scope.key) ?? []);
  const homes = own.flatMap((credential) => homesOfCredential(table, domain, credential));
  for (const { scope, clientId } of known) {
    homes.push(homeInAzure(table, domain, BORROW_IDENTITIES, scope));
    // The annotation grants nothing by itself. It shows that a credential may exist outside the input.
    for (const account of (own.length === 0 && clientId && accounts.get(clientId)) || []) {
      const name = qualifiedName(estate, account, account.name);
      const doubt = doubtOf('not-analysed', account, `service account ${name} has no credential in the input`);
      const place = namespaceIn(account.destination, account.namespace ?? '');
      homes.push(
        ...homesAt(table, domain, place, `through service account ${name}`).map((home) => inDoubt(home, doubt)),
      );
    }
  }
  return homes;
}
