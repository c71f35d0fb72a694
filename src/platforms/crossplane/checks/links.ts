import type { Check, CheckInfo } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
import { pointer, segmentsOf, walk } from '../../../model/support/json';
import { isMalformed, labelOf, Manifest, mention } from '../../../model/objects/manifest';
import { didYouMean, quote } from '../../../model/support/text';
import { unassignedIdIn } from '../../rancher/role-ids';
import { roleBehind } from '../identity';
import { controllerOf, linkKeysOf, linkOf, Lookup, roleLookupOf } from '../links';
import { INIT_PROVIDER } from '../parameters';
import { forEachResource, ManagedResource, resourceOf, resourcesIn } from '../resource';

/** Reported by constructs, since the manifest cannot show it. */
export const NOT_EXPRESSIBLE: CheckInfo = {
  id: 'crossplane-not-expressible',
  effect: 'refused',
  summary: "A construct uses something that Crossplane's rancher2 provider has no field for.",
  remedy: 'Move the construct to a native chart, or do what the message suggests.',
};

/** Each suggestion compares against every role, so only small estates get one. */
const MOST_RESOURCES_FOR_HINTS = 2000;

function forEachLookup(
  visit: (lookup: Lookup, binding: ManagedResource, estate: Estate) => string | false | undefined,
): Check['run'] {
  return forEachResource((binding, report, estate) => {
    const lookup = binding.writes ? roleLookupOf(estate, binding) : undefined;
    const message = lookup && visit(lookup, binding, estate);
    if (lookup && message) report(lookup.link.field, message);
  });
}

function describeSought({ link: { ref }, kind, namespace }: Lookup, { isNamespaced }: ManagedResource): string {
  const what = `${isNamespaced ? 'managed' : 'cluster-scoped managed'} ${kind}`;
  const place = namespace === undefined ? '' : ` in namespace ${quote(namespace)}`;
  return `${what} ${ref ? `named ${quote(ref.name ?? '')}` : 'that matches the selector'}${place}`;
}

function hintFor(estate: Estate, { link, kind }: Lookup, binding: ManagedResource): string {
  const name = link.ref?.name;
  const otherwise = `add it, list its export under 'existing', or give a built-in or native role's ID as a literal`;
  if (name === undefined || resourcesIn(estate).length > MOST_RESOURCES_FOR_HINTS) return `; ${otherwise}`;
  const roles = resourcesIn(estate).filter(({ manifest }) => manifest.kind === kind);
  const namesake = roles.find(({ manifest }) => manifest.name === name);
  if (!namesake)
    return didYouMean(
      name,
      roles.map(({ manifest }) => manifest.name),
      otherwise,
    );
  const { manifest, isNamespaced } = namesake;
  if (isNamespaced !== binding.isNamespaced) return `; ${mention(manifest)} is of the other scope, so move one of them`;
  return manifest.destination === binding.manifest.destination
    ? `; did you mean namespace ${quote(manifest.namespace ?? '')}?`
    : `; ${mention(manifest)} goes to another cluster, so move one of them`;
}

/** Why a construct's reference to a managed role could not be turned into something that works. */
function describeStandIn(estate: Estate, from: Manifest, field: string, id: string): string {
  const role = roleBehind(estate, from, id);
  const referrer = resourceOf(from);
  const fault = `Rancher picks the ID of ${role ? labelOf(role.manifest) : 'a role that Crossplane makes'} at random, so it cannot be named here`;
  const advice = 'define that role in a native chart, or adopt it with crossplane.externalName once it exists';
  if (!role) return `${fault}; use fromName with its ID`;
  if (field.startsWith(INIT_PROVIDER)) return `${fault}; give the role itself as a prop, not its ID under initProvider`;
  if (!/\/(roleTemplate(Name|Id)s?|globalRole(Name|Id)|inheritedClusterRoles)(\/\d+)?$/.test(field))
    return `${fault}; ${advice}`;
  if (from.kind.endsWith('Binding')) return `${fault}; put the binding under the same Crossplane setting, or ${advice}`;
  if (field.includes('inheritedClusterRoles')) return `${fault}; ${advice}`;
  if (role.parameters.external || referrer?.parameters.external)
    return `${fault}, and external templates cannot be flattened; ${advice}`;
  if (!referrer) return `${fault}; set flatten: true, or ${advice}`;
  return role.parameters.context === referrer.parameters.context
    ? `${fault}, and another error keeps it from being flattened; fix that first`
    : `${fault}, and flattening across contexts could make its subjects owners; give both one context, or ${advice}`;
}

/** Checks on how a managed resource gets the IDs of other objects. */
export const LINK_CHECKS: readonly Check[] = [
  {
    id: 'crossplane-role-has-no-id',
    effect: 'refused',
    summary: 'A construct needs the ID of a role that Crossplane makes, where neither flattening nor a Ref can help.',
    remedy: 'Define that role natively, or adopt it by its external name once it exists.',
    judgesUnknownFields: true,
    run(estate, report) {
      for (const from of estate.manifests) {
        if (!from.isManaged || from.origin) continue;
        walk(from.document.json, (value, path) => {
          const id = typeof value === 'string' ? unassignedIdIn(value) : undefined;
          if (id !== undefined) report(from, pointer(...path), describeStandIn(estate, from, pointer(...path), id));
        });
      }
    },
  },
  {
    id: 'crossplane-id-required',
    effect: 'refused',
    summary: 'A binding has no literal, Ref or Selector for its role, cluster or project.',
    remedy: 'Add the ID.',
    run: forEachResource((binding, report) => {
      if (!binding.writes || isMalformed(binding.manifest) || binding.observed) return;
      for (const key of linkKeysOf(binding)) {
        const { field, literal, ref, selector } = linkOf(binding, key);
        const lookup = key === 'clusterId' || key === 'projectId' ? '' : ` or ${key}Ref`;
        if (!literal && !ref && !selector) report(field, `Terraform requires ${key}; add it${lookup}`);
      }
    }),
  },
  {
    id: 'crossplane-missing-reference',
    effect: 'refused',
    summary: 'A Ref or Selector finds no managed role in its namespace and scope.',
    remedy: 'Correct it, or declare that the role exists: `Crossplane.findTemplate` in code, `existing` in the config.',
    run: forEachLookup((lookup, binding, estate) => {
      if (!lookup.isMissing) return undefined;
      return lookup.link.selector?.matchControllerRef && controllerOf(binding.manifest) === undefined
        ? 'matchControllerRef never matches, as this resource has no controller; remove it, and select by label'
        : `there is no ${describeSought(lookup, binding)}${hintFor(estate, lookup, binding)}`;
    }),
  },
  {
    id: 'crossplane-unseen-reference',
    effect: 'unanalysed',
    summary: 'A Ref or Selector is taken to find a role elsewhere, so what the binding grants is not known.',
    remedy: 'List an export of the role under `existing`.',
    run: forEachLookup(
      (lookup, binding) =>
        lookup.matches.length === 0 &&
        !lookup.isMissing &&
        `the ${describeSought(lookup, binding)} is not in the input, so what this grants is not known`,
    ),
  },
  {
    id: 'crossplane-ambiguous-selector',
    effect: 'ineffective',
    summary: 'A Selector matches several roles, and only one of them is bound.',
    remedy: 'Use a Ref, with one binding for each role.',
    run: forEachLookup(
      ({ matches: [first, second] }) =>
        second &&
        `it matches both ${mention(first.manifest)} and ${mention(second.manifest)}, and binds only one; use a Ref`,
    ),
  },
  {
    id: 'crossplane-cluster-reference',
    effect: 'refused',
    summary: "`clusterIdRef` or `clusterIdSelector` yields a ClusterV2's `namespace/name`, which is not a cluster ID.",
    remedy: 'Give `clusterId` as a literal.',
    run: forEachResource((binding, report) => {
      const { field, ref, selector } = linkOf(binding, 'clusterId');
      if (!binding.writes || !(ref ?? selector)) return;
      report(
        field,
        "this gives a ClusterV2's namespace/name, not its ID; set clusterId to 'local' or an ID such as 'c-m-7k2qx9fd'",
      );
    }),
  },
  {
    id: 'crossplane-project-reference',
    effect: 'unanalysed',
    summary: '`projectIdRef` or `projectIdSelector` leaves the project unknown, and some builds look for a ClusterV2.',
    remedy: 'Give `projectId` as a literal.',
    run: forEachResource((binding, report) => {
      const { field, ref, selector } = linkOf(binding, 'projectId');
      if (!binding.writes || !(ref ?? selector)) return;
      const risk = 'some builds of the provider look for a ClusterV2 here';
      report(field, `the project is not known, and ${risk}; set projectId to '<cluster ID>:<project ID>'`);
    }),
  },
  {
    id: 'crossplane-reference-ignored',
    effect: 'ineffective',
    summary: 'A literal ID keeps the Ref or Selector beside it from being resolved.',
    remedy: 'Keep one of them.',
    run: forEachResource((binding, report) => {
      // The provider writes the resolved ID beside the Ref, so every export has both.
      if (!binding.writes || binding.manifest.body.metadata?.uid || binding.manifest.body.status?.atProvider) return;
      for (const key of linkKeysOf(binding)) {
        const { literal = '', hiddenField } = linkOf(binding, key);
        if (!hiddenField) continue;
        report(
          hiddenField,
          `${segmentsOf(hiddenField).at(-1)} is ignored, as ${key} is ${quote(literal)}; keep one of them`,
        );
      }
    }),
  },
];
