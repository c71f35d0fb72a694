import type { AccessTable } from '../../../model/access/access';
import type { AccessCheck } from '../../../model/findings/check';
import { getOrAdd, groupBy, unique } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import type { RuleRight } from '../../../model/access/grant';
import { annotationOf, Manifest } from '../../../model/objects/manifest';
import { Request, ruleAllows } from '../../../model/rules/rule';
import { abridged, quote } from '../../../model/support/text';
import { KUBERNETES } from '../../clusters/domain';
import { ClusterGrant, namespaceIn, Place, placeKey } from '../../kubernetes/place';
import { WRITE } from '../../kubernetes/rule-risk';
import { describeSubject } from '../../common/subjects';
import { SERVICE_ACCOUNT } from '../../kubernetes/kinds';
import { WORKLOADS } from '../../kubernetes/risks';
import { assignmentsOf } from '../objects/assignments';
import { Account, CLIENT_ID_ANNOTATION, credentialsOf, issuingCluster } from '../objects/federation';
import { AZURE_GROUP } from '../kinds';

/** For some requests, the grants whose rights allow one of them, by place. */
const allowingGrants = derived(() => new Map<string, Map<string, ClusterGrant[]>>());

/** Those who certainly may make one of the requests in a place, in words. */
function whoMay(table: AccessTable, requests: readonly Request[], place: Place): string[] {
  const { estate } = table;
  const allowsOne = (rights: readonly RuleRight[]): boolean =>
    rights.some(
      ({ rule, doubt, isInert }) => !doubt && !isInert && requests.some((request) => ruleAllows(rule, request)),
    );
  const byPlace = getOrAdd(allowingGrants(estate), JSON.stringify(requests), () =>
    groupBy(
      table
        .in(KUBERNETES)
        .grantsOfRoles(allowsOne)
        .filter(({ rights }) => allowsOne(rights)),
      (grant) => placeKey(grant.place),
    ),
  );
  const grants = KUBERNETES.enclosingKeys(estate, place).flatMap((key) => byPlace.get(key) ?? []);
  return unique(grants.map(({ subject }) => describeSubject(estate, subject)));
}

const RUN_PODS: Request[] = WORKLOADS.rules.flatMap(({ apiGroups: [apiGroup] = [], resources = [] }) =>
  resources.flatMap((resource) => WRITE.map((verb) => ({ verb, apiGroup, resource }))),
);

/** A service account that can sign in to Azure, and the field that says so. */
interface FederatedAccount {
  readonly manifest: Manifest;
  readonly field: string;
  readonly cluster: string;
  readonly account: Account;
  readonly identity?: string;
}

function federatedAccounts(estate: Estate): FederatedAccount[] {
  const found: FederatedAccount[] = [];
  for (const manifest of estate.all(SERVICE_ACCOUNT)) {
    if (!annotationOf(manifest, CLIENT_ID_ANNOTATION)) continue;
    const { destination, namespace = '', name } = manifest;
    found.push({ manifest, field: '/metadata/annotations', cluster: destination, account: { namespace, name } });
  }
  for (const credential of credentialsOf(estate)) {
    const { manifest, account, identity } = credential;
    const cluster = issuingCluster(estate, credential) ?? manifest.destination;
    if (account) found.push({ manifest, field: '/spec/subject', cluster, account, identity: identity?.name });
  }
  return found;
}

/** Kubernetes rights that lead to rights in Azure. Both are deduced, and were not tried. */
export const BORROWING_CHECKS: readonly AccessCheck[] = [
  {
    id: 'risk-principal-config-map',
    effect: 'risk',
    summary: 'Someone who cannot write role assignments can write the ConfigMap that says who receives one.',
    remedy: 'Keep the assignment in a namespace where they cannot write, or give the principal by its ID.',
    run(table, report) {
      for (const { manifest, principal } of assignmentsOf(table.estate)) {
        const { destination, namespace, isManaged } = manifest;
        if (!principal.configMap || !namespace || !isManaged) continue;
        const { name } = principal.configMap;
        const place = namespaceIn(destination, namespace);
        const writes = WRITE.map((verb) => ({
          verb,
          resource: 'configmaps',
          resourceName: verb === 'create' ? undefined : name,
        }));
        const assigners = new Set(
          whoMay(table, [{ verb: 'create', apiGroup: AZURE_GROUP, resource: 'roleassignments' }], place),
        );
        const writers = whoMay(table, writes, place).filter((each) => !assigners.has(each));
        if (writers.length === 0) continue;
        report(
          manifest,
          '/spec/principalIdFromConfig',
          `${abridged(writers)} can write ConfigMap ${quote(name)}, and so choose who receives this role when it is first assigned`,
        );
      }
    },
  },
  {
    id: 'risk-federated-service-account',
    effect: 'risk',
    severity: 'note',
    summary: "Whoever runs pods beside a federated service account gets its identity's Azure roles.",
    remedy: 'Keep the account in a namespace of its own, or acknowledge it with a reason.',
    run(table, report) {
      for (const { manifest, field, cluster, account, identity } of federatedAccounts(table.estate)) {
        const runners = account.namespace ? whoMay(table, RUN_PODS, namespaceIn(cluster, account.namespace)) : [];
        if (runners.length === 0) continue;
        const roles = identity ? `the Azure roles of the managed identity ${identity}` : 'its Azure roles';
        report(
          manifest,
          field,
          `${abridged(runners)} can run pods as service account ${quote(account.name)}, and so use ${roles}`,
        );
      }
    },
  },
];
