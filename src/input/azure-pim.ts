import { JsonObject, valueAt } from '../model/support/json';

/**
 * What an entry of Privileged Identity Management stands for. The fields are those of RoleAssignmentScheduleInstance.json
 * and its neighbours in Azure/azure-rest-api-specs.
 */
export interface PimEntry {
  /** The principal holds the role only while it is activated. An activation shows that too. */
  readonly isEligibility: boolean;
  /** The GUID of the role assignment that carries it out, in lower case. Plain listings show that as any other. */
  readonly assignmentGuid?: string;
  /** Why it is no lasting assignment that ASO could take over, if it is not. */
  readonly whyTemporary?: string;
}

/** Undefined for an entry that is not from PIM. */
export function pimEntryOf(entry: JsonObject): PimEntry | undefined {
  const { type, id, assignmentType, requestType, originRoleAssignmentId } = entry;
  const scheduleType = /\/role(Eligibility|Assignment)Schedule/i.exec(`${type} ${id}`)?.[1].toLowerCase();
  if (!scheduleType && !assignmentType) return undefined;
  const assignmentGuid = /[^/]+$/.exec(String(originRoleAssignmentId ?? ''))?.[0].toLowerCase();
  if (scheduleType === 'eligibility')
    return { isEligibility: true, whyTemporary: 'eligible through PIM and not assigned' };
  if (/^activated$/i.test(String(assignmentType)) || /^self/i.test(String(requestType)))
    return { isEligibility: true, assignmentGuid, whyTemporary: 'activated through PIM for a limited time' };

  const end = entry.endDateTime ?? valueAt(entry, '/scheduleInfo/expiration/endDateTime');
  if (end) return { isEligibility: false, assignmentGuid, whyTemporary: `assigned through PIM until ${end}` };
  const whyTemporary = assignmentGuid ? undefined : 'a schedule of PIM, which does not name its assignment';
  return { isEligibility: false, assignmentGuid, whyTemporary };
}
