import { isDeepStrictEqual } from 'node:util';
import { Check, forEach } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
import { JsonObject, pointer } from '../../../model/support/json';
import type { Manifest } from '../../../model/objects/manifest';
import { quote } from '../../../model/support/text';
import { builtInRoles, rancherCatalog } from '../catalog';
import { GLOBAL_BINDING, GLOBAL_ROLE, ROLE_TEMPLATE } from '../kinds';
import { ADJUSTABLE_FIELDS } from '../roles';

const ROLE_KINDS = [ROLE_TEMPLATE, GLOBAL_ROLE];
const BOOTSTRAPPING_LABEL = 'authz.management.cattle.io/bootstrapping';

function builtInNamed(estate: Estate, role: Manifest): Manifest | undefined {
  const catalogued = role.type && builtInRoles(role.type, estate.config).get(role.name);
  return role.live && !role.live.isManaged && (role.live.body as JsonObject).builtin ? role.live : catalogued;
}

/** Absent, false and empty all mean unset. */
function normalised(value: unknown): unknown {
  const text = JSON.stringify(value, (_, each) =>
    each && Object.keys(each).length === 0 && each !== true ? undefined : each,
  );
  return (text && JSON.parse(text)) || undefined;
}

/** Whether a manifest locks a built-in role or changes its defaults, and changes nothing else. */
function onlyAdjusts(role: Manifest, builtIn: Manifest): boolean {
  const { apiVersion, kind, metadata, status, ...fields } = role.body as JsonObject;
  return (
    ['builtin', ...ADJUSTABLE_FIELDS].some((key) => key in fields) &&
    Object.entries(fields).every(
      ([key, value]) =>
        ADJUSTABLE_FIELDS.includes(key) ||
        isDeepStrictEqual(normalised(value), normalised((builtIn.body as JsonObject)[key])),
    )
  );
}

/**
 * rancher/webhook 0.11, in pkg/resources/management.cattle.io/v3:
 * roletemplate/validator.go and globalrole/validator.go. The label and
 * the feature: rancher/rancher 2.15, pkg/data/management/rolebuilder.go and role_data.go.
 */
export const BUILT_IN_CHECKS: readonly Check[] = [
  {
    id: 'rancher-redefines-built-in',
    effect: 'refused',
    summary: 'A role has the name of a built-in role, or sets `builtin`.',
    remedy: 'Give it a name of its own, and inherit the built-in template if you want its rules.',
    run: forEach<{ builtin?: boolean }>(ROLE_KINDS, (role, report, estate) => {
      if (role.origin || role.body.metadata?.uid) return;
      const builtIn = builtInNamed(estate, role);
      if (builtIn && !onlyAdjusts(role, builtIn)) {
        report(
          '/metadata/name',
          `${quote(role.name)} is a built-in ${role.kind}, which cannot be redefined; choose another name`,
        );
      } else if (!builtIn && role.body.builtin) {
        report('/builtin', 'only Rancher may create built-in roles; remove builtin');
      }
    }),
  },
  {
    id: 'rancher-adjusts-built-in',
    effect: 'advice',
    summary: 'A manifest locks a built-in role or changes its defaults, so pruning it would try to delete that role.',
    remedy: 'Apply it as a merge, with pruning switched off.',
    run: forEach<unknown>(ROLE_KINDS, (role, report, estate) => {
      const builtIn = role.origin ? undefined : builtInNamed(estate, role);
      if (builtIn && onlyAdjusts(role, builtIn)) {
        report('/metadata/name', `this updates the built-in ${quote(role.name)}; switch pruning off for it`);
      }
    }),
  },
  {
    id: 'rancher-bootstrapping-label',
    effect: 'ineffective',
    summary: 'A custom role has the label of the built-in roles, so Rancher deletes it at start-up.',
    remedy: 'Remove the label.',
    run: forEach<unknown>(ROLE_KINDS, (role, report, estate) => {
      const value = role.body.metadata?.labels?.[BOOTSTRAPPING_LABEL];
      if (value !== `default-${role.kind.toLowerCase()}` || builtInNamed(estate, role)) return;
      const message = 'at start-up Rancher deletes every role with this label that is not its own; remove the label';
      report(pointer('metadata', 'labels', BOOTSTRAPPING_LABEL), message);
    }),
  },
  {
    id: 'rancher-role-needs-feature',
    effect: 'advice',
    summary: 'A binding names a built-in role that exists only while a feature flag is on.',
    remedy: 'Make sure that the feature is on.',
    onCreateOnly: true,
    run: forEach(GLOBAL_BINDING, ({ body }, report) => {
      const role = rancherCatalog().roles.find((each) => each.requiresFeature && each.name === body.globalRoleName);
      if (role)
        report('/globalRoleName', `${quote(role.name)} exists only while the feature ${role.requiresFeature} is on`);
    }),
  },
];
