import { isDeepStrictEqual } from 'node:util';
import type { Check } from '../../../model/findings/check';
import { unique } from '../../../model/support/collections';
import type { Estate } from '../../../model/objects/estate';
import { pointer } from '../../../model/support/json';
import { keyOf, mention } from '../../../model/objects/manifest';
import type { Rule } from '../../../model/rules/rule';
import { mergeRules } from '../../../model/rules/rule-merge';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { ADJUSTABLE_FIELDS } from '../../rancher/roles';
import { adoptedIdOf, counterpartOf } from '../identity';
import { BINDING_FIELDS, EXTERNAL_NAME } from '../kinds';
import { parameterField } from '../parameters';
import { forEachResource, ManagedResource, permits, rancherReachedBy, resourcesIn } from '../resource';
import { liveFieldsOf, nativeRoleFields, providerFieldOf, whyRulesAreUnknown } from '../role-views';

const EXTERNAL_NAME_FIELD = pointer('metadata', 'annotations', EXTERNAL_NAME);

/** Equal for values that mean the same. */
function meaningOf(key: string, value: unknown): unknown {
  if (key === 'rules' || key === 'externalRules') return mergeRules((value ?? []) as Rule[]);
  return Array.isArray(value) ? unique(value).sort() : value || false;
}

/** The Rancher object that a resource writes, where the input tells. */
function targetOf(estate: Estate, resource: ManagedResource): string | undefined {
  const { name, clusterId, projectId } = resource.parameters;
  if (!resource.writes) return undefined;
  const parts = resource.isRole
    ? [adoptedIdOf(estate, resource)]
    : [name, ...(resource.native.namespaced ? [clusterId ?? projectId] : [])];
  return parts.every(Boolean)
    ? JSON.stringify([rancherReachedBy(estate, resource), resource.native.kind, parts])
    : undefined;
}

/** Checks on how a managed resource relates to an object that Rancher holds already. */
export const ADOPTION_CHECKS: readonly Check[] = [
  {
    id: 'crossplane-external-name-not-chosen',
    effect: 'ineffective',
    summary:
      'An external name is not the ID of any known role. It adopts a role, and cannot choose the ID of a new one.',
    remedy: 'Remove it. If the role exists, leave `Create` out of the policies or list its export under `existing`.',
    run: forEachResource((resource, report, estate) => {
      const { externalName, isRole, isPaused } = resource;
      if (!isRole || isPaused || externalName === undefined || adoptedIdOf(estate, resource)) return;
      report(
        EXTERNAL_NAME_FIELD,
        `no known role has the ID ${quote(externalName)}, so one is created under a random ID; remove the external ` +
          "name or, if the role exists, leave Create out of the policies or list its export under 'existing'",
      );
    }),
  },
  {
    id: 'crossplane-changes-built-in',
    effect: 'ineffective',
    summary: 'An adopted built-in role differs in more than `locked`, `defaultRole` or `newUserDefault`.',
    remedy: 'Leave the field as Rancher has it, and put your changes in a role of your own.',
    run: forEachResource((resource, report, estate) => {
      const live = resource.isRole && resource.writes && permits(resource, 'Update') && liveFieldsOf(estate, resource);
      if (!live || !live.builtin) return;
      for (const [key, value] of Object.entries(nativeRoleFields(resource.parameters))) {
        // The catalog holds no descriptions.
        if (ADJUSTABLE_FIELDS.includes(key) || (key === 'description' && live[key] === undefined)) continue;
        if (isDeepStrictEqual(meaningOf(key, value), meaningOf(key, live[key]))) continue;
        const field = providerFieldOf(`/${key}`);
        const advice =
          typeof live[key] === 'string' ? `leave it as ${quote(live[key])}` : 'put the change in a role of your own';
        report(
          parameterField(resource.manifest, field),
          `${quote(resource.claimedId ?? '')} is built in, so Rancher drops this change to its ${field.slice(1)}; ${advice}`,
        );
      }
    }),
  },
  {
    id: 'crossplane-managed-twice',
    effect: 'ineffective',
    summary: 'Two manifests write the same object in Rancher, so one fails or they undo each other.',
    remedy: 'Keep one, or let one only observe.',
    run(estate, report) {
      const writers = new Map<string, ManagedResource>();
      for (const resource of resourcesIn(estate)) {
        const { manifest, isRole } = resource;
        const target = targetOf(estate, resource);
        if (target === undefined) continue;
        const native = isRole ? counterpartOf(estate, resource) : undefined;
        const other = writers.get(target)?.manifest ?? (native?.isManaged && !native.exists ? native : undefined);
        if (!writers.has(target)) writers.set(target, resource);
        if (!other || keyOf(other) === keyOf(manifest)) continue;
        const [subject, second] = manifest.isManaged ? [manifest, other] : [other, manifest];
        const field = isRole ? EXTERNAL_NAME_FIELD : parameterField(manifest, '/name');
        report(subject, field, `${mention(second)} writes the same ${manifest.kind} in Rancher; keep one`);
      }
    },
  },
  {
    id: 'crossplane-binding-differs',
    effect: 'refused',
    summary: "A binding's spec differs from its status. Bindings cannot be updated, so the old grant stays.",
    remedy: 'Give the managed resource and the binding new names, so that the old one is deleted.',
    run: forEachResource((resource, report) => {
      const { manifest, observed, isRole, writes } = resource;
      if (isRole || !writes || !permits(resource, 'Update')) return;
      for (const key of ['name', ...Object.values(BINDING_FIELDS)] as const) {
        const [wanted, actual] = [manifest.body.spec?.forProvider?.[key], observed?.[key]];
        if (!wanted || !actual || wanted === actual || hasPlaceholder(wanted)) continue;
        const effect = 'the provider cannot change a binding, so the old grant stays';
        report(
          parameterField(manifest, `/${key}`),
          `${key} is ${quote(actual)} in Rancher, and ${effect}; give it a new name`,
        );
      }
    }),
  },
  {
    id: 'crossplane-unseen-state',
    effect: 'unanalysed',
    summary: 'A resource is paused, only observes or states no rules, so its spec does not tell what Rancher grants.',
    remedy: 'List an export of it, with its status, under `existing`.',
    run: forEachResource((resource, report, estate) => {
      const { isRole, isPaused, writes, observed, claimedId } = resource;
      if (!isPaused && claimedId === undefined) return;
      const state = `${isPaused ? 'is paused' : 'only observes'}, so its spec does not tell what Rancher holds`;
      const why = isRole ? whyRulesAreUnknown(estate, resource) : !writes && !observed && state;
      if (why) report('/spec', `it ${why}; list its export under 'existing' in the config`);
    }),
  },
];
