import type { Check, Report } from '../../../model/findings/check';
import { groupBy } from '../../../model/support/collections';
import type { Manifest } from '../../../model/objects/manifest';
import { assignmentsOf } from '../objects/assignments';
import { ROLE_DEFINITION } from '../kinds';
import { roleDefinedBy } from '../objects/roles';
import { subscriptionOf } from '../arm/scopes';
import { forEachAssignment, forEachDefinition } from './each';

const MAX_PER_SUBSCRIPTION = 5000;
const MAX_PER_MANAGEMENT_GROUP = 500;
const MAX_CUSTOM_ROLES = 5000;
const MAX_DESCRIPTION = 2048;
const MAX_ROLE_NAME = 512;
const MAX_ASSIGNABLE_SCOPES = 2000;
const MAX_DEFINITION_BYTES = 1024 * 1024;

function tooLong(what: string, text: string | undefined, limit: number): string | undefined {
  const length = [...(text ?? '')].length;
  return length > limit ? `${what} has ${length} characters, and Azure allows ${limit}; shorten it` : undefined;
}

/** One finding, on the first managed object that does not fit. */
function reportExcess(
  manifests: readonly Manifest[],
  limit: number,
  what: string,
  advice: string,
  report: Report,
): void {
  const excess = manifests.slice(limit).find(({ isManaged }) => isManaged);
  if (excess)
    report(excess, '/spec/owner', `there are ${manifests.length} ${what}, and Azure allows ${limit}; ${advice}`);
}

export const LIMIT_CHECKS: readonly Check[] = [
  {
    id: 'azure-too-large',
    effect: 'refused',
    summary: 'A description, a role name or a role definition is larger than Azure allows.',
    remedy: 'Shorten it, or split the role.',
    run(estate, report) {
      forEachAssignment(({ manifest }, reportHere) => {
        const fault = tooLong('the description', manifest.body.spec?.description, MAX_DESCRIPTION);
        if (fault) reportHere('/spec/description', fault);
      })(estate, report);
      forEachDefinition((spec, reportHere) => {
        const scopes = spec.assignableScopesReferences?.length ?? 0;
        const bytes = Buffer.byteLength(JSON.stringify(spec));
        const faults = {
          '/spec/description': tooLong('the description', spec.description, MAX_DESCRIPTION),
          '/spec/roleName': tooLong('roleName', spec.roleName, MAX_ROLE_NAME),
          '/spec/assignableScopesReferences':
            scopes > MAX_ASSIGNABLE_SCOPES &&
            `it has ${scopes} assignable scopes, and Azure allows ${MAX_ASSIGNABLE_SCOPES}; name a scope above them`,
          '/spec':
            bytes > MAX_DEFINITION_BYTES && `the definition takes ${bytes} bytes, and Azure allows 1 MB; split it`,
        };
        for (const [field, fault] of Object.entries(faults)) if (fault) reportHere(field, fault);
      })(estate, report);
    },
  },
  {
    id: 'azure-too-many',
    effect: 'refused',
    summary: 'A subscription or management group has too many assignments, or the tenant too many custom roles.',
    remedy: 'Assign to groups and at higher scopes. If your limits differ, set them under `azure` in the config.',
    run(estate, report) {
      const { maxAssignmentsPerSubscription = MAX_PER_SUBSCRIPTION, maxCustomRoles = MAX_CUSTOM_ROLES } =
        estate.config.azure ?? {};
      const distinct = new Map(assignmentsOf(estate).map((each) => [each.grantKey ?? each, each]));
      const byPlace = groupBy(distinct.values(), ({ scope }) =>
        scope.level === 'managementGroup' ? scope.key : subscriptionOf(scope),
      );
      for (const [place, assignments] of byPlace) {
        if (place === undefined) continue;
        const { level, text } = assignments[0].scope;
        const manifests = assignments.map(({ manifest }) => manifest);
        if (level === 'managementGroup') {
          reportExcess(manifests, MAX_PER_MANAGEMENT_GROUP, `assignments at ${text}`, 'assign to groups', report);
        } else {
          const advice = 'assign to groups, or set azure.maxAssignmentsPerSubscription if your limit is higher';
          reportExcess(
            manifests,
            maxAssignmentsPerSubscription,
            `assignments in subscription ${place}`,
            advice,
            report,
          );
        }
      }
      const customRoles = estate.all(ROLE_DEFINITION).filter((each) => roleDefinedBy(estate, each).isCustom);
      reportExcess(customRoles, maxCustomRoles, 'custom roles', 'share roles between scopes', report);
    },
  },
];
