import type { ChangeCheck } from '../../../model/objects/change';
import { AccessCheck, Check, CONFIG, Report } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { quote } from '../../../model/support/text';
import { describeSubject } from '../../common/subjects';
import { Assignment, toAssignment } from '../objects/assignments';
import { AssignmentManifest, ROLE_ASSIGNMENT } from '../kinds';
import { subjectOf } from '../access/subjects';

// The derived name of an assignment says little, so every finding on one starts with its role and its principal.

/** "'Reader' for group devs". */
export function describeGrant(estate: Estate, { role, principal }: Assignment): string {
  const holder = principal.key ? ` for ${describeSubject(estate, subjectOf(estate, principal))}` : '';
  return (role.name ? quote(role.name) : 'the role') + holder;
}

function leading(report: Report, estateOf: (manifest: Manifest) => Estate): Report {
  return (subject, field, message, ...rest) => {
    if (subject === CONFIG || subject.type !== ROLE_ASSIGNMENT) return report(subject, field, message, ...rest);
    const estate = estateOf(subject);
    const grant = describeGrant(estate, toAssignment(estate, subject as AssignmentManifest));
    report(subject, field, `${grant}: ${message}`, ...rest);
  };
}

export function checkLeadingWithGrant(check: Check): Check {
  const run: Check['run'] = (estate, report) =>
    check.run(
      estate,
      leading(report, () => estate),
    );
  return { ...check, run };
}

export function accessCheckLeadingWithGrant(check: AccessCheck): AccessCheck {
  const run: AccessCheck['run'] = (table, report) =>
    check.run(
      table,
      leading(report, () => table.estate),
    );
  return { ...check, run };
}

export function changeCheckLeadingWithGrant(check: ChangeCheck): ChangeCheck {
  const compare: ChangeCheck['compare'] = (change, report) => {
    const removed = new Set<Manifest>(change.removed(ROLE_ASSIGNMENT));
    check.compare(
      change,
      leading(report, (manifest) => (removed.has(manifest) ? change.before : change.after)),
    );
  };
  return { ...check, compare };
}
