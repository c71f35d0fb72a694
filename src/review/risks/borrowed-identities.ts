import type { Check } from '../../model/check';
import { getOrAdd, groupBy, unique } from '../../model/collections';
import { derived, Estate } from '../../model/estate';
import { valueAt } from '../../model/json';
import { annotationOf, Manifest } from '../../model/manifest';
import { namespaceIn, Place, placeKey } from '../../model/place';
import type { Request } from '../../model/rule';
import { abridged, quote } from '../../model/text';
import { assignmentsOf } from '../../platforms/azure/assignments';
import { AZURE_GROUP } from '../../platforms/azure/kinds';
import { accessOf } from '../access/access';
import { matchRights } from '../access/judge';
import { KUBERNETES } from '../access/kubernetes-domain';
import { describeSubject } from '../access/subjects';
import { WORKLOADS } from './kubernetes-risks';
import { WRITE } from './rule-risk';

const grantsByPlace = derived((estate) => groupBy(accessOf(estate, KUBERNETES).grants, ({ place }) => placeKey(place)));
const answers = derived(() => new Map<string, string[]>());

/** Those who certainly may make one of the requests in a place, in words. */
function whoMay(estate: Estate, requests: readonly Request[], place: Place): string[] {
  return getOrAdd(answers(estate), JSON.stringify([requests, place]), () => {
    const access = accessOf(estate, KUBERNETES);
    const grants = KUBERNETES.enclosingKeys(estate, place).flatMap((key) => grantsByPlace(estate).get(key) ?? []);
    const allowing = grants.filter((grant) =>
      requests.some((request) => matchRights(access, grant, { request, place })?.answer === 'yes'),
    );
    return unique(allowing.map(({ subject }) => describeSubject(estate, subject)));
  });
}

const RUN_PODS: Request[] = WORKLOADS.rules.flatMap(({ apiGroups: [apiGroup] = [], resources = [] }) =>
  resources.flatMap((resource) => WRITE.map((verb) => ({ verb, apiGroup, resource }))),
);

/** The field that ties a service account to an Azure identity, with the account's namespace and name. */
function federation(manifest: Manifest): string[] {
  if (manifest.kind === 'ServiceAccount' && annotationOf(manifest, 'azure.workload.identity/client-id')) {
    return ['/metadata/annotations', manifest.namespace ?? '', manifest.name];
  }
  const subject = manifest.kind === 'FederatedIdentityCredential' && valueAt(manifest.body, '/spec/subject');
  return typeof subject === 'string' && subject.startsWith('system:serviceaccount:')
    ? ['/spec/subject', ...subject.split(':').slice(2)]
    : [];
}

/** Kubernetes rights that lead to rights in Azure. Both are deduced, and were not tried. */
export const BORROWING_CHECKS: readonly Check[] = [
  {
    id: 'risk-principal-config-map',
    effect: 'risk',
    summary: 'Someone who cannot write role assignments can write the ConfigMap that says who receives one.',
    remedy: 'Keep the assignment in a namespace where they cannot write, or give the principal by its ID.',
    run(estate, report) {
      for (const { manifest, principal } of assignmentsOf(estate)) {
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
          whoMay(estate, [{ verb: 'create', apiGroup: AZURE_GROUP, resource: 'roleassignments' }], place),
        );
        const writers = whoMay(estate, writes, place).filter((each) => !assigners.has(each));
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
    run(estate, report) {
      for (const manifest of estate.others) {
        const [field, namespace, name] = federation(manifest);
        const runners = namespace ? whoMay(estate, RUN_PODS, namespaceIn(manifest.destination, namespace)) : [];
        if (runners.length === 0) continue;
        report(
          manifest,
          field,
          `${abridged(runners)} can run pods as service account ${quote(name)}, and so use its Azure roles`,
        );
      }
    },
  },
];
