import { Check, forEach, ReportHere } from '../../model/findings/check';
import type { Estate } from '../../model/objects/estate';
import { declaresElsewhere, Manifest, mention } from '../../model/objects/manifest';
import { isDnsLabel } from '../../model/objects/names';
import { hasPlaceholder, quote } from '../../model/support/text';
import { CLUSTER_ROLE_BINDING, ROLE_BINDING } from './kinds';
import { AccountName, accountNamedBy, accountsOf, BindingSubject } from './service-accounts';
import { systemNameFault } from './system-names';

type Visit = (subject: BindingSubject, binding: Manifest, report: ReportHere, estate: Estate) => void;

/** Visits each subject of each binding. Fields are given from the subject. */
function forEachSubject(visit: Visit): Check['run'] {
  return forEach([ROLE_BINDING, CLUSTER_ROLE_BINDING], (binding, report, estate) => {
    binding.body.subjects?.forEach((subject, index) => {
      const reportOnSubject: ReportHere = (field, ...rest) => report(`/subjects/${index}${field}`, ...rest);
      visit(subject, binding, reportOnSubject, estate);
    });
  });
}

/** What the input shows to be wrong with a reference to a service account. An account that it lacks may still exist. */
function accountMistake(estate: Estate, wanted: AccountName): string | undefined {
  const { namespace, name } = wanted;
  // Every namespace has the account 'default'.
  if (namespace === undefined || name === 'default' || accountsOf(estate).find(wanted)) return undefined;
  const missing = `service account ${quote(name)} of namespace ${quote(namespace)} is not in the input`;
  const elsewhere = accountsOf(estate).unboundNamed(wanted);
  if (elsewhere) {
    const home = quote(elsewhere.namespace ?? '');
    return `${missing}, but ${mention(elsewhere.source)} shows one in ${home} that has no binding; use that namespace`;
  }
  const similar = accountsOf(estate).unboundLike(wanted);
  if (similar) return `${missing}; did you mean ${quote(similar.name)}, which has no binding?`;
  const running = accountsOf(estate).unboundBehind(wanted);
  if (!running) return undefined;
  const evidence = `${mention(running.source)} runs as ${quote(running.name)}, which has no binding`;
  return `${missing}, and ${evidence}; name that account`;
}

/** How a subject is matched: kubernetes/kubernetes, pkg/registry/rbac/validation/rule.go. */
export const SUBJECT_CHECKS: readonly Check[] = [
  {
    id: 'kubernetes-subject-matches-no-one',
    effect: 'ineffective',
    summary: 'A subject is almost a name that Kubernetes gives, has the wrong kind for that name, or is a pattern.',
    remedy: 'Use the name and the kind that the message gives.',
    run: forEachSubject((subject, binding, report) => {
      const { kind, name = '' } = subject;
      const fault = kind === 'User' || kind === 'Group' ? systemNameFault(kind === 'Group', name) : undefined;
      if (fault) return report('/name', fault);
      const namespace = accountNamedBy(binding, subject)?.namespace;
      if (namespace && subject.namespace && !isDnsLabel(namespace)) {
        report('/namespace', `${quote(namespace)} cannot be a namespace, and is not a pattern; name the exact one`);
      }
    }),
  },
  {
    id: 'kubernetes-wrong-service-account',
    effect: 'ineffective',
    summary:
      'A binding names a service account that is not in the input, and the input has one with no binding in another ' +
      'namespace, with almost that name, or behind the workload or namespace of that name.',
    remedy: 'Correct the subject. If both accounts exist, list the other one under `existing`.',
    run: forEachSubject((subject, binding, report, estate) => {
      const account = accountNamedBy(binding, subject);
      if (!account || binding.body.metadata?.uid || declaresElsewhere(binding, 'ServiceAccount', account.name)) return;
      const mistake = accountMistake(estate, account);
      if (mistake) report('/name', mistake);
    }),
  },
  {
    id: 'kubernetes-subject-namespace-ignored',
    effect: 'advice',
    summary:
      'A User or Group subject has a `namespace`, which Kubernetes ignores. A warning if the input has a service ' +
      'account of that name, or the name stands for service accounts outside that namespace.',
    remedy: 'Use the kind ServiceAccount, or remove `namespace`.',
    run: forEachSubject(({ kind, name = '', namespace }, { destination }, report, estate) => {
      if (!namespace || (kind !== 'User' && kind !== 'Group')) return;
      const ignored = `Kubernetes ignores the namespace of a ${kind}`;
      const account = accountsOf(estate).find({ cluster: destination, namespace, name });
      const named = /^system:serviceaccounts?:([^:]+)/.exec(name)?.[1];
      if (account) {
        const missed = `the service account that ${mention(account.source)} shows`;
        report('/kind', `${ignored}, so this is not ${missed}; set kind to ServiceAccount`, 'warning');
      } else if (kind === 'Group' && name === 'system:serviceaccounts') {
        const meant = quote(`${name}:${namespace}`);
        report('/namespace', `${ignored}, so this is every service account of the cluster; use ${meant}`, 'warning');
      } else if (named !== undefined && named !== namespace && !hasPlaceholder(name + namespace)) {
        const outcome = `so this is in ${quote(named)} and not in ${quote(namespace)}`;
        report('/namespace', `${ignored}, ${outcome}; correct the name, or remove namespace`, 'warning');
      } else report('/namespace', `${ignored}; remove it, or set kind to ServiceAccount`);
    }),
  },
];
