import type { Check } from '../../../model/findings/check';
import { derived, Estate } from '../../../model/objects/estate';
import { annotationOf, Manifest, mention } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { groupBy } from '../../../model/support/collections';
import { isJsonObject, pointer, valueAt } from '../../../model/support/json';
import { closest, hasPlaceholder, quote } from '../../../model/support/text';
import { SERVICE_ACCOUNT } from '../../kubernetes/kinds';
import { accountsNamed, CLIENT_ID_ANNOTATION, credentialsOf } from '../objects/federation';
import { identityWithId } from '../objects/identities';
import { textAt } from '../objects/references';

// The webhook of Azure/azure-workload-identity takes only pods with the label, and reads the client ID only from an
// annotation of their service account: pkg/webhook/webhook.go.

const USE_LABEL = 'azure.workload.identity/use';
const TENANT_ID_ANNOTATION = 'azure.workload.identity/tenant-id';
const CLIENT_ID_FIELD = pointer('metadata', 'annotations', CLIENT_ID_ANNOTATION);

/** Where a Deployment and its like, a CronJob and a Pod describe their pods. */
const POD_FIELDS = ['/spec/template', '/spec/jobTemplate/spec/template', ''];

interface Workload {
  readonly manifest: Manifest;
  /** The field that holds the `metadata` and `spec` of its pods. */
  readonly pod: string;
  /** Undefined if it is not in the input. */
  readonly account?: Manifest;
}

const workloadsOf = derived((estate): Workload[] => {
  const workloads: Workload[] = [];
  for (const manifest of estate.manifests) {
    const { body, isManaged, destination, namespace = estate.config.defaultNamespace } = manifest;
    const pod = POD_FIELDS.find((field) => Array.isArray(valueAt(body, `${field}/spec/containers`)));
    // Operators' kinds that list containers directly pass labels on in their own ways.
    if (!isManaged || pod === undefined || (pod === '' && manifest.kind !== 'Pod')) continue;
    const name = textAt(manifest, `${pod}/spec/serviceAccountName`) ?? 'default';
    workloads.push({ manifest, pod, account: estate.find(SERVICE_ACCOUNT, name, namespace, destination) });
  }
  return workloads;
});

/** A label or an annotation that has a key, or nearly. */
interface Mark {
  readonly section: string;
  readonly key: string;
  readonly field: string;
  readonly value: unknown;
}

const lettersOf = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, '');

function markLike({ body }: Manifest, holders: readonly string[], wanted: string): Mark | undefined {
  for (const holder of holders) {
    for (const section of ['labels', 'annotations']) {
      const map = valueAt(body, `${holder}/metadata/${section}`);
      for (const [key, value] of Object.entries(isJsonObject(map) ? map : {})) {
        const isLike = lettersOf(key) === lettersOf(wanted) || closest(lettersOf(key), [lettersOf(wanted)], 2);
        if (isLike) return { section, key, value, field: holder + pointer('metadata', section, key) };
      }
    }
  }
  return undefined;
}

/** The pod's own metadata first. */
function metadataHolders({ pod }: Workload): string[] {
  return [pod, '/spec/jobTemplate', ''];
}

/** Whether a container sets a variable itself, and so does not need the webhook for it. */
function setsVariable({ manifest, pod }: Workload, variable: string): boolean {
  const containers = valueAt(manifest.body, `${pod}/spec/containers`) as unknown[];
  const variables = containers.flatMap((container) => valueAt(container, '/env') ?? []);
  return variables.some((each) => valueAt(each, '/name') === variable);
}

type Fault = [field: string, message: string];

function labelFault(workload: Workload): Fault | undefined {
  const { manifest, pod, account } = workload;
  const field = pod + pointer('metadata', 'labels', USE_LABEL);
  const value = valueAt(manifest.body, field);
  if (value === 'true' || hasPlaceholder(value) || setsVariable(workload, 'AZURE_FEDERATED_TOKEN_FILE'))
    return undefined;
  const isMeantAsTrue = (given: unknown): boolean => /^(true|yes|on|1|enabled?)$/i.test(String(given));
  if (value !== undefined) {
    const fault = `${USE_LABEL} is ${JSON.stringify(value)}, so the pods get no token; write "true", in quotes`;
    return isMeantAsTrue(value) ? [field, fault] : undefined;
  }

  const advice = `put ${USE_LABEL}: "true" under ${pod.split('/').slice(1).concat('metadata', 'labels').join('.')}`;
  const mark = markLike(manifest, metadataHolders(workload), USE_LABEL);
  if (mark && isMeantAsTrue(mark.value)) {
    let fault = `the label is on the ${manifest.kind} and not on its pods`;
    if (mark.section === 'annotations') fault = 'this is an annotation and not a label';
    if (mark.key !== USE_LABEL) fault = `the key ${quote(mark.key)} is misspelt`;
    return [mark.field, `${fault}, so the pods get no token; ${advice}`];
  }
  if (!account || valueAt(account.body, pointer('metadata', 'labels', USE_LABEL)) !== 'true') return undefined;
  return [field, `the label is on ${mention(account)} and not on the pods, so they get no token; ${advice}`];
}

const credentialsByAccount = derived((estate) => {
  const pairs = credentialsOf(estate).flatMap((credential) =>
    (credential.account ? accountsNamed(estate, credential.account) : []).map((account) => ({ account, credential })),
  );
  return groupBy(pairs, ({ account }) => account);
});

/** Why the value of an account's annotation is not the client ID that its pods need. */
function whyNotClientId(estate: Estate, account: Manifest, given: string): string | undefined {
  if (!isGuid(given)) return `the client ID ${quote(given)} is not a GUID, so no pod can sign in with it`;
  const id = given.toLowerCase();
  const advice = 'a pod signs in with its client ID';
  const holder = identityWithId(estate, id);
  if (holder) return `this is the object ID of the managed identity ${holder.name}; ${advice}`;

  const credentials = (credentialsByAccount(estate).get(account) ?? []).map(({ credential }) => credential);
  // The path of an AKS issuer starts with the tenant's ID.
  const tenants = [
    annotationOf(account, TENANT_ID_ANNOTATION),
    ...credentials.map(({ issuer }) => /\.oic\.[^/]+\/([^/]+)\//.exec(issuer?.value ?? '')?.[1]),
  ];
  if (tenants.some((tenant) => tenant?.toLowerCase() === id)) return `this is the ID of the tenant; ${advice}`;
  const [first] = credentials;
  const isOther = credentials.every(({ identity }) => identity?.clientId !== undefined && identity.clientId !== id);
  if (!first?.identity || !isOther) return undefined;
  return `the account is trusted by the managed identity ${first.identity.name}, whose client ID is ${first.identity.clientId}; give that`;
}

function accountFault(estate: Estate, account: Manifest): Fault | undefined {
  const given = annotationOf(account, CLIENT_ID_ANNOTATION);
  if (given) {
    const fault = hasPlaceholder(given) ? undefined : whyNotClientId(estate, account, given);
    return fault ? [CLIENT_ID_FIELD, fault] : undefined;
  }
  const mark = markLike(account, [''], CLIENT_ID_ANNOTATION);
  if (!mark || mark.field === CLIENT_ID_FIELD) return undefined;
  const fault = mark.key === CLIENT_ID_ANNOTATION ? 'this is a label' : `the key ${quote(mark.key)} is misspelt`;
  return [mark.field, `${fault}, so pods get no client ID; write the annotation ${quote(CLIENT_ID_ANNOTATION)}`];
}

export const POD_SIGN_IN_CHECKS: readonly Check[] = [
  {
    id: 'azure-wrong-client-id',
    effect: 'ineffective',
    summary:
      "A client ID is under a misspelt key, is not on the service account, or is not that of the account's identity.",
    remedy:
      'Give the client ID of the identity that trusts the account, in its annotation `azure.workload.identity/client-id`.',
    run(estate, report) {
      for (const account of estate.all(SERVICE_ACCOUNT)) {
        const fault = accountFault(estate, account);
        if (fault) report(account, ...fault);
      }
      for (const workload of workloadsOf(estate)) {
        const { manifest, account } = workload;
        const mark = markLike(manifest, metadataHolders(workload), CLIENT_ID_ANNOTATION);
        if (!mark || setsVariable(workload, 'AZURE_CLIENT_ID')) continue;
        if (account && annotationOf(account, CLIENT_ID_ANNOTATION)) continue;
        const fault = `a client ID is not read from a ${manifest.kind} or its pods`;
        const advice = `put the annotation ${quote(CLIENT_ID_ANNOTATION)} on the service account`;
        // An account that is not in the input may have it too.
        report(manifest, mark.field, `${fault}; ${advice}`, account ? undefined : 'note');
      }
    },
  },
  {
    id: 'azure-pod-label',
    effect: 'ineffective',
    summary:
      'The label for workload identity is misspelt, or is on the workload or its service account and not on the pods.',
    remedy: 'Put `azure.workload.identity/use: "true"` in the labels of the pod template.',
    run(estate, report) {
      for (const workload of workloadsOf(estate)) {
        const fault = labelFault(workload);
        if (fault) report(workload.manifest, ...fault);
      }
    },
  },
];
