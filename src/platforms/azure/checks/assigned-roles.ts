import { Check, forEach } from '../../../model/findings/check';
import { getOrAdd } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { declaresElsewhere, isUnknown, mention } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { didYouMean, hasPlaceholder, listed, quote } from '../../../model/support/text';
import type { Assignment } from '../objects/assignments';
import { azureCatalog, builtInRoleById } from '../arm/catalog';
import { AssignmentManifest, AZURE_GROUP, DefinitionManifest, ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../kinds';
import { isObjectReference } from '../objects/references';
import { assignableScopesOf, isCosmosDataRole, ROLE_ID_PREFIX, roleIdTail, wellKnownRole } from '../objects/roles';
import { Containment, Scope, scopeContains } from '../arm/scopes';
import { forEachAssignment } from './each';
import { ROLE_FIELD } from './references';

const hints = derived(() => new Map<string, string>());

function hintFor(estate: Estate, name: string): string {
  return getOrAdd(hints(estate), name, () => {
    if (isGuid(name)) return `; give a GUID as armId: '${ROLE_ID_PREFIX}${name}'`;
    const custom = estate
      .all(ROLE_DEFINITION)
      .find(({ body }) => body.spec?.roleName?.toLowerCase() === name.toLowerCase());
    if (custom) return `; ${mention(custom)} is a custom role, so refer to it by group, kind and name`;
    const names = azureCatalog().roles.map((role) => role.name);
    return didYouMean(name, names, "correct it, or give the role's armId, which survives a renaming");
  });
}

function isUnknownName(estate: Estate, manifest: AssignmentManifest): boolean {
  const name = manifest.body.spec?.roleDefinitionReference?.wellKnownName;
  return Boolean(name && !wellKnownRole(estate, name) && !declaresElsewhere(manifest, ROLE_DEFINITION.kind, name));
}

/** A role with no assignable scope is at fault itself, so nothing is said of where it is used. */
export function isAssignable(estate: Estate, definition: DefinitionManifest, scope: Scope): Containment {
  const scopes = assignableScopesOf(estate, definition);
  let answer: Containment = scopes.length > 0 ? 'no' : 'yes';
  for (const outer of scopes) {
    const contains = scopeContains(estate.config, outer, scope);
    if (contains === 'yes') return contains;
    if (contains === 'unknown') answer = contains;
  }
  return answer;
}

function whereAssignable(estate: Estate, { role, scope }: Assignment, answer: Containment): string | undefined {
  if (!role.isCustom || !role.definition || !scope.key || isAssignable(estate, role.definition, scope) !== answer)
    return undefined;
  const scopes = assignableScopesOf(estate, role.definition);
  const shown = [
    ...scopes.slice(0, 3).map(({ text }) => text),
    ...(scopes.length > 3 ? [`${scopes.length - 3} more`] : []),
  ];
  return `${mention(role.definition)} is assignable only within ${listed(shown)}`;
}

export const ASSIGNED_ROLE_CHECKS: readonly Check[] = [
  {
    id: 'azure-not-a-role',
    effect: 'refused',
    summary: 'The role reference points at something that cannot be a role.',
    remedy: `Use \`${ROLE_ID_PREFIX}GUID\`, or a RoleDefinition object.`,
    run: forEachAssignment(({ manifest }, report) => {
      const { wellKnownName, ...reference } = manifest.body.spec?.roleDefinitionReference ?? {};
      if (wellKnownName) return;
      if (isObjectReference(reference)) {
        const type = `${reference.kind}.${reference.group}`;
        if (type === `${ROLE_DEFINITION.kind}.${AZURE_GROUP}` || hasPlaceholder(type) || type.includes('/')) return;
        report(ROLE_FIELD, `a ${quote(type)} is not a role; use kind RoleDefinition of group ${AZURE_GROUP}`);
      } else if (reference.armId && !isGuid(roleIdTail(reference.armId) ?? '')) {
        report(
          `${ROLE_FIELD}/armId`,
          `${quote(reference.armId)} is not a role's ID; it must end in ${ROLE_ID_PREFIX}GUID`,
        );
      }
    }),
  },
  {
    id: 'azure-unknown-role-name',
    effect: 'refused',
    summary: '`wellKnownName` is not the display name of a built-in role.',
    remedy:
      'Correct it or use the GUID. For a role newer than the catalog, list a RoleDefinition of type `BuiltInRole` under `existing`.',
    run: forEach(ROLE_ASSIGNMENT, (manifest, report, estate) => {
      if (!isUnknownName(estate, manifest)) return;
      const name = manifest.body.spec?.roleDefinitionReference?.wellKnownName ?? '';
      report(`${ROLE_FIELD}/wellKnownName`, `no built-in role is called ${quote(name)}${hintFor(estate, name)}`);
    }),
  },
  {
    id: 'azure-role-reference-ignored',
    effect: 'ineffective',
    summary: '`wellKnownName` stands beside a reference to another role, which ASO then ignores.',
    remedy: 'Keep one of the two.',
    run: forEachAssignment(({ manifest, role }, report) => {
      const { wellKnownName, ...reference } = manifest.body.spec?.roleDefinitionReference ?? {};
      const other = isObjectReference(reference) ? reference.name : reference.armId;
      if (!wellKnownName || !other) return;
      const guid = roleIdTail(other)?.toLowerCase();
      if (guid !== undefined && guid === role.guid) return;
      const ignored = quote(builtInRoleById(guid ?? '')?.name ?? other);
      report(ROLE_FIELD, `ASO assigns ${quote(wellKnownName)} and ignores the reference to ${ignored}; keep one`);
    }),
  },
  {
    id: 'azure-role-name-at-management-group',
    effect: 'advice',
    severity: 'warning',
    summary: 'At a management group, ASO turns `wellKnownName` into an ID with an empty subscription.',
    remedy: 'Give the role as `armId`.',
    run: forEachAssignment(({ manifest, scope, role }, report) => {
      if (scope.level !== 'managementGroup' || !manifest.body.spec?.roleDefinitionReference?.wellKnownName) return;
      const fault = 'at a management group ASO builds a role ID with an empty subscription, which Azure may refuse';
      report(`${ROLE_FIELD}/wellKnownName`, `${fault}; use armId '${ROLE_ID_PREFIX}${role.guid ?? 'GUID'}'`);
    }),
  },
  {
    id: 'azure-unseen-role',
    effect: 'unanalysed',
    summary: 'The role is in neither the catalog nor the input, so what it grants is not known.',
    remedy: 'List a RoleDefinition for it under `existing`.',
    run: forEachAssignment(({ manifest, role }, report, estate) => {
      const reference = manifest.body.spec?.roleDefinitionReference;
      if (role.permissions || role.definition || isCosmosDataRole(role) || isUnknownName(estate, manifest)) return;
      if (!role.guid && !reference?.wellKnownName && reference?.kind !== ROLE_DEFINITION.kind) return;
      const where = role.guid ? 'in neither the catalog nor the input' : 'not in the input for this namespace';
      report(
        ROLE_FIELD,
        `the role ${quote(role.name)} is ${where}; list its definition under 'existing' to have it analysed`,
      );
    }),
  },
  {
    id: 'azure-role-not-assignable',
    effect: 'refused',
    summary: 'A custom role is assigned outside its assignable scopes.',
    remedy: 'Assign it lower down, or add the scope to the role.',
    run: forEachAssignment((assignment, report, estate) => {
      const limit = whereAssignable(estate, assignment, 'no');
      if (limit) report('/spec/owner', `${limit}, not at ${assignment.scope.text}; add that scope to the role`);
    }),
  },
  {
    id: 'azure-assignability-unknown',
    effect: 'unanalysed',
    summary: 'It is not known whether the scope lies within those where the custom role is assignable.',
    remedy: 'Describe the management groups and subscriptions under `azure` in the config, or give scopes by ID.',
    run: forEachAssignment((assignment, report, estate) => {
      const limit = whereAssignable(estate, assignment, 'unknown');
      if (!limit || isUnknown(assignment.manifest, '/spec/owner/armId')) return;
      const advice = "give scopes by ID, and the hierarchy under 'azure' in the config";
      report('/spec/owner', `${limit}, and it is not known whether ${assignment.scope.text} lies there; ${advice}`);
    }),
  },
  {
    id: 'azure-data-role-at-management-group',
    effect: 'refused',
    summary: 'A custom role with data actions is assigned at a management group.',
    remedy: 'Assign it in each subscription, or use a built-in role.',
    run: forEachAssignment(({ role, scope }, report) => {
      if (scope.level !== 'managementGroup' || !role.isCustom) return;
      if (!role.definition?.body.spec?.permissions?.some(({ dataActions }) => dataActions?.length)) return;
      const fault = `the custom role ${quote(role.name)} has dataActions, so it cannot be assigned at a management group`;
      report('/spec/owner', `${fault}; assign it in each subscription`);
    }),
  },
];
