import type { Check } from '../../../model/findings/check';
import { groupBy, memoized } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import type { Kind } from '../../../model/objects/kind';
import { annotationOf, declaresElsewhere, labelOf, Manifest, written } from '../../../model/objects/manifest';
import { couldBecome, hasPlaceholder, listed, quote } from '../../../model/support/text';
import { similarNameFinder } from '../../kubernetes/typos';
import { rancherCatalog, targetRelease } from '../catalog';
import {
  CLUSTER_BINDING,
  GLOBAL_BINDING,
  GLOBAL_ROLE,
  GlobalRole,
  PROJECT_BINDING,
  ROLE_TEMPLATE,
  Template,
} from '../kinds';
import { hasUncataloguedRole, releaseThatRemoved } from '../releases';
import { isGeneratedId, isUnassignedId } from '../role-ids';
import { globalRolesOf, templatesOf } from '../roles';

/** One object's reference to a role. */
export interface Reference {
  readonly from: Manifest;
  readonly field: string;
  readonly type: Kind;
  readonly name: string;
}

/** Every reference to a role template or global role, managed or not. */
export const referencesIn = derived((estate): Reference[] => {
  const inList = (from: Manifest, key: string, names: readonly string[] = []): Reference[] =>
    names.map((name, index) => ({ from, field: `/${key}/${index}`, type: ROLE_TEMPLATE, name }));
  const bound = (from: Manifest, field: string, type: Kind, name = ''): Reference => ({ from, field, type, name });
  return [
    ...estate.all(ROLE_TEMPLATE).flatMap((each) => inList(each, 'roleTemplateNames', each.body.roleTemplateNames)),
    ...estate
      .all(GLOBAL_ROLE)
      .flatMap((each) => inList(each, 'inheritedClusterRoles', each.body.inheritedClusterRoles)),
    ...estate.all(GLOBAL_BINDING).map((each) => bound(each, '/globalRoleName', GLOBAL_ROLE, each.body.globalRoleName)),
    ...[...estate.all(CLUSTER_BINDING), ...estate.all(PROJECT_BINDING)].map((each) =>
      bound(each, '/roleTemplateName', ROLE_TEMPLATE, each.body.roleTemplateName),
    ),
  ];
});

function rolesOf(estate: Estate, type: Kind): ReadonlyMap<string, Template | GlobalRole> {
  return type === GLOBAL_ROLE ? globalRolesOf(estate) : templatesOf(estate);
}

const unsubstitutedNames = derived((estate) =>
  [...templatesOf(estate).keys(), ...globalRolesOf(estate).keys()].filter(hasPlaceholder),
);

/** Whether there is evidence that a role does not exist. That is more than not seeing it. */
export function isMissing(estate: Estate, from: Manifest, type: Kind, name: string): boolean {
  return (
    !rolesOf(estate, type).has(name) &&
    // An export is often partial. An update of an existing object is judged like a new one.
    !(from.exists && !from.live) &&
    !declaresElsewhere(from, type.kind, name) &&
    !hasUncataloguedRole(estate.config, type.kind, name) &&
    !hasPlaceholder(name) &&
    // Crossplane has no way to name a role but by such an ID, and no manifest shows whether it exists.
    !(from.origin && isGeneratedId(name)) &&
    !isUnassignedId(name) &&
    !unsubstitutedNames(estate).some((pattern) => couldBecome(pattern, name))
  );
}

/** Roles that Crossplane makes, by each name that could be mistaken for their ID. */
const madeByCrossplane = derived((estate) => {
  const views = [...estate.all(ROLE_TEMPLATE), ...estate.all(GLOBAL_ROLE)].filter((role) => role.origin);
  return new Map(
    views.flatMap((role) => {
      const { manifest } = written(role);
      const names = [manifest.name, role.body.displayName, annotationOf(manifest, 'crossplane.io/external-name')];
      return names.flatMap((name) => (name ? [[`${role.kind}/${name}`, role] as const] : []));
    }),
  );
});

/** The roles of each kind, indexed for hints. */
const roleSearches = derived((estate) =>
  memoized((type: Kind) => {
    const roles = rolesOf(estate, type);
    const native = [...roles.values()].filter((role) => !role.origin);
    return {
      byDisplayName: groupBy(native, ({ body }) => body.displayName),
      findSimilar: similarNameFinder([...roles.keys()].filter((id) => !isUnassignedId(id))),
    };
  }),
);

/** The end of a message about a role that is not in the input. Empty if nothing suggests what was meant. */
function hint(estate: Estate, { type, name }: Reference): string {
  const releases = rancherCatalog().roles.flatMap((role) =>
    role.kind === type.kind && role.name === name ? role.versions : [],
  );
  if (releases.length > 0) {
    return `; it is built into Rancher ${listed(releases)}, and the target is ${targetRelease(estate.config)}`;
  }
  const removedIn = releaseThatRemoved(type.kind, name);
  if (removedIn) {
    const isStillThere = hasUncataloguedRole(estate.config, type.kind, name);
    return `; Rancher ${removedIn} removed it, so use another role${isStillThere ? ' before you upgrade' : ''}`;
  }
  const made = madeByCrossplane(estate).get(`${type.kind}/${name}`);
  if (made && !isUnassignedId(made.name)) return `; ${labelOf(made)} has the ID ${quote(made.name)}, so use that`;
  if (made) {
    const advice = 'bind it through a Ref, copy its rules in place of inheriting it, or define it natively';
    return `; Crossplane makes ${labelOf(made)} under an ID that Rancher picks at random, so ${advice}`;
  }
  const { byDisplayName, findSimilar } = roleSearches(estate)(type);
  const displayed = byDisplayName.get(name)?.[0];
  if (displayed) return `; that is a display name; did you mean ${quote(displayed.name)}?`;
  const otherKind = type === GLOBAL_ROLE ? ROLE_TEMPLATE : GLOBAL_ROLE;
  if (rolesOf(estate, otherKind).has(name)) return `; that is the name of a ${otherKind.kind}`;
  const similar = findSimilar(name);
  return similar ? `; did you mean ${quote(similar)}?` : '';
}

const undefinedReferences = derived((estate) =>
  referencesIn(estate).filter(
    ({ from, type, name }) => from.isManaged && !rolesOf(estate, type).has(name) && !isUnassignedId(name),
  ),
);

function unresolved(estate: Estate, areMissing: boolean): Reference[] {
  return undefinedReferences(estate).filter(
    ({ from, type, name }) => isMissing(estate, from, type, name) === areMissing,
  );
}

function describe({ type, name, field }: Reference): string {
  return `it ${field.endsWith('Name') ? 'binds' : 'inherits'} ${type === GLOBAL_ROLE ? 'global role' : 'role template'} ${quote(name)}`;
}

/**
 * rancher/webhook 0.11: pkg/auth/roleTemplate.go, and the validator.go of each kind in
 * pkg/resources/management.cattle.io/v3.
 */
export const REFERENCE_CHECKS: readonly Check[] = [
  {
    id: 'rancher-missing-role',
    effect: 'refused',
    putsAccessInDoubt: false,
    summary: 'A binding or an inheritance list names a role that is neither built in nor defined.',
    remedy: 'Correct the name, or declare that the role exists: `fromName` in code, `existing` in the config.',
    run(estate, report) {
      for (const reference of unresolved(estate, true)) {
        const advice = hint(estate, reference) || "; define it, or list its manifest under 'existing' in the config";
        report(reference.from, reference.field, `${describe(reference)}, which is not defined${advice}`);
      }
    },
  },
  {
    id: 'rancher-unseen-role',
    effect: 'unanalysed',
    summary: 'A role is assumed to exist elsewhere, so its context and rules are not known.',
    remedy: 'List an export of it under `existing`.',
    run(estate, report) {
      for (const reference of unresolved(estate, false)) {
        report(
          reference.from,
          reference.field,
          `${describe(reference)}, whose definition is not in the input${hint(estate, reference)}`,
        );
      }
    },
  },
];
