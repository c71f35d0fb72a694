import type { Check } from '../../../model/findings/check';
import { derived, Estate } from '../../../model/objects/estate';
import { keyOf, Manifest, mention } from '../../../model/objects/manifest';
import { listed, quote } from '../../../model/support/text';
import { Assignment, assignmentsOf } from '../objects/assignments';
import { builtInRoleByName } from '../arm/catalog';
import { identitiesOf } from '../objects/identities';
import type { DefinitionManifest } from '../kinds';
import { isListed } from '../live/listed';
import { azureNameOf, reconcilePolicyOf } from '../objects/operator';
import { roleDefinedBy } from '../objects/roles';
import { compareGrants } from '../live/sameness';
import { forEachDefinition, isWritten, writtenDefinitions } from './each';

/** Each item with the first of its key. Those in Azure already count as first, so that the newcomer is reported. */
function repeats<T extends { readonly manifest: Manifest }>(
  items: readonly T[],
  keyFor: (item: T) => string | undefined,
): [T, T][] {
  const firsts = new Map<string, T>();
  const pairs: [T, T][] = [];
  for (const item of [true, false].flatMap((exists) => items.filter(({ manifest }) => manifest.exists === exists))) {
    const key = keyFor(item);
    if (!key) continue;
    const first = firsts.get(key);
    if (!first) firsts.set(key, item);
    else if (keyOf(first.manifest) !== keyOf(item.manifest)) pairs.push([item, first]);
  }
  return pairs;
}

const sharedGuids = derived((estate) =>
  repeats(assignmentsOf(estate).filter(isWritten), ({ azureName }) => azureName).map(([assignment, first]) => ({
    assignment,
    first,
    ...compareGrants(estate.config, assignment, first),
  })),
);

function definitionRepeats(
  estate: Estate,
  keyFor: (definition: DefinitionManifest) => string | undefined,
): DefinitionManifest[][] {
  const items = writtenDefinitions(estate).map((manifest) => ({ manifest }));
  return repeats(items, ({ manifest }) => keyFor(manifest)).map((pair) => pair.map(({ manifest }) => manifest));
}

function sharedRoleNames(estate: Estate, spell: (name: string) => string): DefinitionManifest[][] {
  return definitionRepeats(estate, ({ body }) => spell(body.spec?.roleName ?? '')).filter(
    ([one, other]) =>
      roleDefinedBy(estate, one).key !== roleDefinedBy(estate, other).key && roleDefinedBy(estate, other).isCustom,
  );
}

function describeGuid({ manifest, azureName }: Assignment): string {
  return `${manifest.body.spec?.azureName ? 'the azureName' : "ASO's default azureName"} ${azureName}`;
}

export const DUPLICATE_CHECKS: readonly Check[] = [
  {
    id: 'azure-duplicate-assignment',
    effect: 'refused',
    summary: 'Two assignments in the tenant have the same scope, role and principal.',
    remedy: 'Keep one, joining their conditions with OR. To adopt the one that exists, give its GUID as `azureName`.',
    run(estate, report) {
      // One that ASO only reads, by a GUID that somebody looked up, is in Azure already.
      const all = assignmentsOf(estate);
      const observed = all.filter((each) => !isWritten(each) && each.manifest.body.spec?.azureName);
      const assignments = [...observed, ...all.filter(isWritten)];
      for (const [assignment, first] of repeats(assignments, ({ grantKey }) => grantKey)) {
        if (!isWritten(assignment) || (first.azureName && first.azureName === assignment.azureName)) continue;
        const advice =
          first.manifest.exists && first.azureName
            ? `keep one, or adopt it with azureName ${first.azureName}`
            : 'keep one';
        const fault = `${mention(first.manifest)} gives the same principal ${quote(first.role.name)} at the same scope`;
        report(assignment.manifest, '/spec', `${fault}, and Azure refuses a second (RoleAssignmentExists); ${advice}`);
      }
    },
  },
  {
    id: 'azure-name-reused',
    effect: 'refused',
    summary: 'Two different grants in the tenant have the same GUID.',
    remedy: 'Give each its own `azureName`. The default ignores the cluster, the role and the principal.',
    run(estate, report) {
      for (const { assignment, first, differing } of sharedGuids(estate)) {
        if (differing.length === 0) continue;
        const fault = `${describeGuid(assignment)} is also that of ${mention(first.manifest)}, with another ${listed(differing)}`;
        report(
          assignment.manifest,
          '/spec/azureName',
          `${fault}; a GUID is unique in the tenant, so give each its own`,
        );
      }
    },
  },
  {
    id: 'azure-shared-resource',
    effect: 'ineffective',
    summary:
      'Two objects manage one assignment, role or identity. Each overwrites the other, and deleting either deletes it.',
    remedy: 'Keep one, or give all but one the reconcile policy `skip`.',
    run(estate, report) {
      const advice = 'so each overwrites the other and deleting either deletes it in Azure; keep one';
      for (const { assignment, first, differing } of sharedGuids(estate)) {
        if (differing.length > 0 || isListed(first.manifest) || isListed(assignment.manifest)) continue;
        report(
          assignment.manifest,
          '/spec/azureName',
          `${describeGuid(assignment)} is also that of ${mention(first.manifest)}, ${advice}`,
        );
      }
      // A listed role is the resource itself, and not a second object that manages it.
      const guidOf = (each: DefinitionManifest): string | undefined =>
        isListed(each) ? undefined : azureNameOf(estate.config, each);
      for (const [definition, first] of definitionRepeats(estate, guidOf)) {
        report(definition, '/spec/azureName', `it has the same GUID as ${mention(first)}, ${advice}`);
      }
      const identities = identitiesOf(estate).filter(
        ({ manifest }) => !isListed(manifest) && reconcilePolicyOf(estate, manifest) !== 'skip',
      );
      for (const [identity, first] of repeats(identities, ({ scope }) => scope.segments && scope.key)) {
        const fault = `it is the same identity in Azure as ${first.name}, so the two share all roles and credentials`;
        report(identity.manifest, '/spec/azureName', `${fault}; give each its own azureName or resource group`);
      }
    },
  },
  {
    id: 'azure-duplicate-role-name',
    effect: 'refused',
    summary: 'Two custom roles in the tenant have the same `roleName`.',
    remedy: 'Rename one, or keep one and make it assignable at both scopes.',
    run(estate, report) {
      for (const [definition, first] of sharedRoleNames(estate, (name) => name)) {
        const fault = `${mention(first)} is also called ${quote(definition.body.spec?.roleName ?? '')}`;
        report(definition, '/spec/roleName', `${fault}, and role names are unique in the tenant; rename one`);
      }
    },
  },
  {
    id: 'azure-similar-role-name',
    effect: 'advice',
    severity: 'warning',
    summary: "A custom role has a built-in role's name, or another's in different case. Azure probably refuses it.",
    remedy: 'Rename it.',
    run(estate, report) {
      for (const [definition, first] of sharedRoleNames(estate, (name) => name.toLowerCase())) {
        if (definition.body.spec?.roleName === first.body.spec?.roleName) continue;
        report(
          definition,
          '/spec/roleName',
          `its name differs only in case from that of ${mention(first)}; rename one`,
        );
      }
      forEachDefinition(({ roleName = '' }, reportHere, _estate, definition) => {
        if (!builtInRoleByName(roleName) || !roleDefinedBy(estate, definition).isCustom) return;
        reportHere(
          '/spec/roleName',
          `${quote(roleName)} is the name of a built-in role, so Azure probably refuses it; rename it`,
        );
      })(estate, report);
    },
  },
];
