import type { Check } from '../../../model/findings/check';
import { unique } from '../../../model/support/collections';
import { listed } from '../../../model/support/text';
import { scopeOf } from '../objects/references';
import { assignableScopesOf } from '../objects/roles';
import { isAssignable } from './assigned-roles';
import { forEachDefinition } from './each';

const SCOPES_FIELD = '/spec/assignableScopesReferences';

export const DEFINITION_CHECKS: readonly Check[] = [
  {
    id: 'azure-incomplete-role',
    effect: 'refused',
    summary: 'A custom role has no `roleName` or no assignable scope.',
    remedy: 'Add what is missing.',
    run: forEachDefinition(({ roleName, assignableScopesReferences }, report) => {
      if (!roleName?.trim()) report('/spec/roleName', 'Azure demands a roleName; add one');
      if (!assignableScopesReferences?.length)
        report(SCOPES_FIELD, 'Azure demands an assignable scope; list at least one');
    }),
  },
  {
    id: 'azure-several-management-groups',
    effect: 'refused',
    summary: 'A custom role lists more than one management group as assignable.',
    remedy: 'List one that is above them all, or their subscriptions.',
    run: forEachDefinition((_spec, report, estate, definition) => {
      const groups = assignableScopesOf(estate, definition).filter(({ level }) => level === 'managementGroup');
      const names = unique(groups.map(({ segments = [] }) => segments[3]));
      if (names.length < 2) return;
      report(
        SCOPES_FIELD,
        `it lists the management groups ${listed(names)}, and Azure allows one; use one above them all`,
      );
    }),
  },
  {
    id: 'azure-owner-not-assignable',
    effect: 'advice',
    severity: 'warning',
    summary: 'A custom role is created outside its assignable scopes, which Azure may refuse.',
    remedy: 'Make the owner one of the assignable scopes.',
    run: forEachDefinition(({ owner }, report, estate, definition) => {
      const scope = scopeOf(estate, definition, owner);
      if (isAssignable(estate, definition, scope) !== 'no') return;
      report(
        '/spec/owner',
        `the owner ${scope.text} is outside the assignable scopes, which Azure may refuse; use one of them`,
      );
    }),
  },
  {
    id: 'azure-several-permission-blocks',
    effect: 'advice',
    severity: 'warning',
    summary: 'A custom role has more than one entry under `permissions`, which Azure reportedly refuses.',
    remedy: 'Merge them, or make a role of each.',
    run: forEachDefinition(({ permissions = [] }, report) => {
      if (permissions.length < 2) return;
      report(
        '/spec/permissions',
        `it has ${permissions.length} permission entries, and Azure reportedly takes one; merge them`,
      );
    }),
  },
];
