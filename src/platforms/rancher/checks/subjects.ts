import { Check, forEach } from '../../../model/findings/check';
import { segmentsOf } from '../../../model/support/json';
import { isMalformed, written } from '../../../model/objects/manifest';
import { isDnsSubdomain } from '../../../model/objects/names';
import { listed, quote } from '../../../model/support/text';
import { systemNameFault } from '../../kubernetes/system-names';
import { Binding, BINDING_KINDS, GLOBAL_BINDING, PROJECT_BINDING, SubjectFields } from '../kinds';
import { principalFault } from '../principals';
import { SINCE, targetHas } from '../releases';
import { PRINCIPAL_CASE_CHECK } from './principal-case';

/** The fields of each kind of subject. */
const SUBJECT_KINDS: readonly (readonly (keyof SubjectFields)[])[] = [
  ['userName', 'userPrincipalName'],
  ['groupPrincipalName', 'groupName'],
  ['serviceAccount'],
];

/** The user field that a binding gives as empty text, while the other one makes Rancher fill it in. */
export function emptyUserField({ body, type }: Binding): 'userName' | 'userPrincipalName' | undefined {
  if (type === GLOBAL_BINDING || body.metadata?.uid) return undefined;
  if (body.userName && body.userPrincipalName === '') return 'userPrincipalName';
  return body.userPrincipalName && body.userName === '' ? 'userName' : undefined;
}

/**
 * rancher/webhook 0.11, in pkg/resources/management.cattle.io/v3:
 * the validator.go of each kind of binding. How subjects are
 * matched: rancher/rancher 2.15, pkg/rbac/common.go and pkg/auth/providers.
 */
export const SUBJECT_CHECKS: readonly Check[] = [
  {
    id: 'rancher-not-one-subject',
    effect: 'refused',
    summary: 'A binding has no subject, or more than one kind of subject.',
    remedy: 'Write one binding for each user or group.',
    run: forEach(BINDING_KINDS, (binding, report) => {
      const given = SUBJECT_KINDS.flatMap((fields) => fields.find((field) => binding.body[field]) ?? []);
      if (given.length === 1) return;
      const asWritten = given.map((field) => segmentsOf(written(binding, `/${field}`).field).at(-1) ?? field);
      if (given.length > 1) report(`/${given[1]}`, `it has ${listed(asWritten)}; write one binding for each subject`);
      else if (!isMalformed(binding)) report('/userName', 'it has no subject; name a user or a group');
    }),
  },
  {
    id: 'rancher-subject-matches-no-one',
    effect: 'ineffective',
    summary: 'The subject has a form that no login has, or is one that the controllers skip.',
    remedy: 'Use a `Principal` factory, or the form that the message gives.',
    run: forEach(BINDING_KINDS, ({ body, type }, report, { config }) => {
      for (const field of ['userPrincipalName', 'groupPrincipalName'] as const) {
        const principal = body[field];
        if (!principal) continue;
        const fault = principalFault(principal, field === 'groupPrincipalName');
        if (fault) report(`/${field}`, fault);
        else if (principal.startsWith('githubapp_') && !targetHas(config, 'githubAppProvider')) {
          report(
            `/${field}`,
            `the GitHub App provider needs Rancher ${SINCE.githubAppProvider}; use the GitHub provider`,
          );
        }
      }
      if (body.userName && !isDnsSubdomain(body.userName)) {
        const advice = "give the name of a User object, such as 'u-k3m9x', or use a user principal";
        report('/userName', `${quote(body.userName)} cannot be a Rancher user; ${advice}`);
      }
      const groupFault = body.groupName && systemNameFault(true, body.groupName);
      if (groupFault) report('/groupName', groupFault);
      if (body.groupName && body.groupPrincipalName) {
        report('/groupName', 'with both group fields set the controllers bind no one; keep one');
      }
      if (type === PROJECT_BINDING && body.serviceAccount) {
        report(
          '/serviceAccount',
          "Rancher's controllers skip service accounts; use a RoleBinding in the target cluster",
        );
      }
    }),
  },
  {
    id: 'rancher-global-binding-without-user',
    effect: 'advice',
    summary: 'A global binding names a user only by principal, and may keep failing to reconcile.',
    remedy: 'Bind a group, or give the Rancher user name as well.',
    run: forEach(GLOBAL_BINDING, ({ body }, report) => {
      if (!body.userPrincipalName || body.userName) return;
      const risk = 'the controller fills in userName, which the webhook may refuse to change';
      report('/userPrincipalName', `${risk}; bind a group, or set userName too`);
    }),
  },
  {
    id: 'rancher-empty-user-field',
    effect: 'advice',
    severity: 'warning',
    summary: 'A binding gives one user field as empty text. Rancher fills it in, and then refuses every later apply.',
    remedy: 'Leave the field out.',
    run: forEach(BINDING_KINDS, (binding, report) => {
      const field = emptyUserField(binding);
      if (field)
        report(`/${field}`, `Rancher fills in ${field}, and then refuses each apply of the empty value; leave it out`);
    }),
  },
  PRINCIPAL_CASE_CHECK,
];
