import { Annotation } from '../../../model/objects/annotations';
import type { Check, ReportHere } from '../../../model/findings/check';
import { groupBy } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { valueAt } from '../../../model/support/json';
import { annotationOf, Manifest, mention } from '../../../model/objects/manifest';
import { isDnsLabel, isDnsSubdomain } from '../../../model/objects/names';
import { closest, hasPlaceholder, quote } from '../../../model/support/text';
import { SERVICE_ACCOUNT } from '../../kubernetes/kinds';
import {
  Account,
  accountsNamed,
  AUDIENCE,
  CLIENT_ID_ANNOTATION,
  Credential,
  credentialsOf,
  issuingCluster,
} from '../objects/federation';
import { configMapEntry } from '../objects/identities';
import { isListed } from '../live/listed';
import { misspeltName } from '../arm/misspelt-names';
import { reconcilePolicyOf } from '../objects/operator';
import { textAt } from '../objects/references';

/** The audiences of Azure's public, US Government and China clouds. */
const AUDIENCES = [AUDIENCE, `${AUDIENCE}USGov`, `${AUDIENCE}China`];
/** By Microsoft's page "Important considerations and restrictions for federated identity credentials". */
const MOST_CREDENTIALS = 20;
/** The pattern in ASO's CRD, which also holds for the name that its webhook fills in. */
const CREDENTIAL_NAME = /^[a-zA-Z0-9][\w-]{2,119}$/;

function forEachCredential(visit: (credential: Credential, report: ReportHere, estate: Estate) => void): Check['run'] {
  return (estate, report) => {
    for (const credential of credentialsOf(estate)) {
      const { manifest } = credential;
      if (manifest.isManaged)
        visit(credential, (field, text, severity) => report(manifest, field, text, severity), estate);
    }
  };
}

/** Whether a subject is meant for a service account. Pipelines and other clouds have subjects of other forms. */
function isMeantForAccount(subject: string): boolean {
  const start = subject.trim().split(':').slice(0, 2).join(':');
  return /^(system:)?service-?accounts?(:|$)/i.test(start) || closest(start, ['system:serviceaccount']) !== undefined;
}

function isValidAccount(account: Account | undefined): boolean {
  return account !== undefined && isDnsLabel(account.namespace) && isDnsSubdomain(account.name);
}

/** The service accounts that no credential trusts, by namespace and by name. */
const untrustedAccounts = derived((estate) => {
  const trusted = new Set(
    credentialsOf(estate).flatMap(({ account }) => (account ? accountsNamed(estate, account) : [])),
  );
  const accounts = estate.all(SERVICE_ACCOUNT).filter((each) => !trusted.has(each));
  return {
    byNamespace: groupBy(accounts, ({ namespace }) => namespace),
    byName: groupBy(accounts, ({ name }) => name),
  };
});

/** Whether something other than its name ties an account to a credential. */
function belongsTo(account: Manifest, { manifest, identity }: Credential): boolean {
  const clientId = annotationOf(account, CLIENT_ID_ANNOTATION)?.toLowerCase();
  if (clientId && identity?.clientId) return clientId === identity.clientId;
  // A credential that names its cluster is for an account that the input need not hold.
  if (annotationOf(manifest, Annotation.ISSUER_CLUSTER)) return false;
  return account.destination === manifest.destination && account.namespace === manifest.namespace;
}

/** The account that a credential was probably meant for, as a subject. */
function accountMeant(estate: Estate, credential: Credential, { namespace, name }: Account): string | undefined {
  const { byNamespace, byName } = untrustedAccounts(estate);
  const otherName = misspeltName(
    name,
    (byNamespace.get(namespace) ?? []).map((each) => each.name),
  );
  if (otherName) return `system:serviceaccount:${namespace}:${otherName}`;
  const namesakes = byName.get(name) ?? [];
  const misspelt = misspeltName(
    namespace,
    namesakes.flatMap((each) => each.namespace ?? []),
  );
  const otherNamespace = misspelt ?? namesakes.find((each) => belongsTo(each, credential))?.namespace;
  return otherNamespace && `system:serviceaccount:${otherNamespace}:${name}`;
}

function missingAccount(estate: Estate, { account }: Credential): Account | undefined {
  return account && isValidAccount(account) && accountsNamed(estate, account).length === 0 ? account : undefined;
}

function issuerOf({ manifest }: Credential): string {
  const entry = configMapEntry(valueAt(manifest.body, '/spec/issuerFromConfig'));
  return textAt(manifest, '/spec/issuer') ?? JSON.stringify([manifest.destination, manifest.namespace, entry]);
}

function credentialFaults({ manifest }: Credential): [field: string, message: string][] {
  const { body } = manifest;
  const faults: [string, string][] = [];
  for (const name of ['issuer', 'subject']) {
    const given = [name, `${name}FromConfig`].map((field) => valueAt(body, `/spec/${field}`) ?? undefined);
    if (!given.some(Boolean)) faults.push([`/spec/${name}`, `it has no ${name}; add ${name} or ${name}FromConfig`]);
    else if (!given.includes(undefined))
      faults.push([`/spec/${name}`, `it has both ${name} and ${name}FromConfig; keep one`]);
  }
  const audiences = valueAt(body, '/spec/audiences');
  if (!hasPlaceholder(audiences) && !(Array.isArray(audiences) && audiences.length === 1))
    faults.push(['/spec/audiences', `Azure takes a list of exactly one audience; write [${quote(AUDIENCE)}]`]);
  const azureName = textAt(manifest, '/spec/azureName') ?? manifest.name;
  if (manifest.version === 'v1api20230131' && !CREDENTIAL_NAME.test(azureName) && !hasPlaceholder(azureName)) {
    const form = "3 to 120 letters, digits, '-' and '_'";
    faults.push(['/spec/azureName', `its name in Azure is ${quote(azureName)}; set azureName to ${form}`]);
  }
  return faults;
}

export const FEDERATION_CHECKS: readonly Check[] = [
  {
    id: 'azure-invalid-federation',
    effect: 'refused',
    summary:
      'A federated credential lacks its issuer, subject, one audience or a valid name, repeats another, or is one too many.',
    remedy: 'Give each part once. An identity takes 20 credentials, each with its own pair of issuer and subject.',
    run(estate, report) {
      const written = credentialsOf(estate).filter(
        ({ manifest }) => reconcilePolicyOf(estate, manifest) !== 'skip' && !isListed(manifest),
      );
      for (const credentials of groupBy(written, ({ owner }) => owner.key).values()) {
        const firsts = new Map<string, Credential>();
        for (const [index, credential] of credentials.entries()) {
          const { manifest, subject } = credential;
          for (const [field, message] of credentialFaults(credential)) report(manifest, field, message);
          const pair = JSON.stringify([issuerOf(credential), subject]);
          const first = subject === undefined ? undefined : firsts.get(pair);
          if (first)
            report(
              manifest,
              '/spec/subject',
              `${mention(first.manifest)} has the same issuer and subject, and Azure refuses a second; keep one`,
            );
          else firsts.set(pair, credential);
          if (index === MOST_CREDENTIALS)
            report(
              manifest,
              '/spec/owner',
              `the identity has ${credentials.length} credentials, and Azure allows ${MOST_CREDENTIALS}; use a second identity`,
            );
        }
      }
    },
  },
  {
    id: 'azure-federation-subject',
    effect: 'ineffective',
    summary: "A credential's subject is not that of any service account's token, or misnames an account of the input.",
    remedy: 'Write `system:serviceaccount:NAMESPACE:NAME`. Entra compares it exactly.',
    run: forEachCredential((credential, report, estate) => {
      const { subject, account } = credential;
      if (subject === undefined || hasPlaceholder(subject)) return;
      const missing = missingAccount(estate, credential);
      const meant = missing && accountMeant(estate, credential, missing);
      if (meant) {
        report(
          '/spec/subject',
          `no service account of the input has the subject ${quote(subject)}, so no pod gets the identity; did you mean ${quote(meant)}?`,
        );
      } else if ((account || isMeantForAccount(subject)) && !isValidAccount(account)) {
        report(
          '/spec/subject',
          `${quote(subject)} is the subject of no pod's token; write system:serviceaccount:NAMESPACE:NAME, in lower case and with no wildcard`,
        );
      }
    }),
  },
  {
    id: 'azure-unseen-service-account',
    effect: 'unanalysed',
    summary: 'A credential trusts a service account that is not in the input, so its cluster is not known.',
    remedy: 'Add the ServiceAccount, or name its cluster in the annotation `cdk8s-rbac/issuer-cluster`.',
    run: forEachCredential((credential, report, estate) => {
      const missing = missingAccount(estate, credential);
      if (!missing || accountMeant(estate, credential, missing) || issuingCluster(estate, credential) !== undefined)
        return;
      const advice = "add it, or name its cluster in the annotation 'cdk8s-rbac/issuer-cluster'";
      report('/spec/subject', `service account ${missing.namespace}/${missing.name} is not in the input; ${advice}`);
    }),
  },
  {
    id: 'azure-federation-audience',
    effect: 'ineffective',
    summary: "A credential's audience is nearly, but not exactly, the one that pods ask for.",
    remedy: 'Write `api://AzureADTokenExchange`.',
    run: forEachCredential(({ manifest, account }, report) => {
      const audience = textAt(manifest, '/spec/audiences/0');
      if (audience === undefined || AUDIENCES.includes(audience) || hasPlaceholder(audience)) return;
      const fault = `pods ask for tokens with the audience ${quote(AUDIENCE)}, and this credential takes only ${quote(audience)}`;
      const isNear = closest(audience, AUDIENCES) !== undefined || /AzureADToken/i.test(audience);
      if (isNear) report('/spec/audiences/0', `${fault}; correct it`);
      else if (account)
        report('/spec/audiences/0', `${fault}; correct it, unless the pod projects a token of its own`, 'note');
    }),
  },
];
