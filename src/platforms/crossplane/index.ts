import { isDeepStrictEqual } from 'node:util';
import { explainRules, Resolution } from '../../model/rules/effective-rules';
import { Estate } from '../../model/objects/estate';
import { Manifest, written } from '../../model/objects/manifest';
import type { Platform } from '../../model/platform';
import { clustersReached } from '../kubernetes/gaps';
import { resolveRancherRole } from '../rancher/resolve';
import { bindingView } from './binding-views';
import { CHANGE_CHECKS, whyItStays } from './changes';
import { ADOPTION_CHECKS } from './checks/adoption';
import { LINK_CHECKS, NOT_EXPRESSIBLE } from './checks/links';
import { PARAMETER_CHECKS } from './checks/parameters';
import { SPEC_CHECKS } from './checks/spec';
import { crossplaneGaps } from './gaps';
import { roleIdOf } from './identity';
import { MANAGED_KINDS, providerGroup } from './kinds';
import { ranchersReached, resourceOf, resourcesIn } from './resource';
import { roleView } from './role-views';
import { partHolding } from '../rancher/installations';
import { RANCHERS_CHECKS } from './checks/ranchers';

/** Undefined unless the manifest is a role: a native one, a managed resource or its view. */
export function resolveAnyRancherRole(estate: Estate, manifest: Manifest): Resolution | undefined {
  const resource = resourceOf(written(manifest).manifest);
  const role = resource?.isRole ? { ...manifest, type: resource.native, name: roleIdOf(estate, resource) } : manifest;
  return resolveRancherRole(partHolding(estate, manifest), role);
}

export const crossplane: Platform = {
  kinds: MANAGED_KINDS,
  lookalikes: [true, false].map((namespaced) => `${providerGroup('k8s', namespaced)}/Project`),
  checks: [...SPEC_CHECKS, ...PARAMETER_CHECKS, ...ADOPTION_CHECKS, ...LINK_CHECKS, ...RANCHERS_CHECKS],
  changeChecks: CHANGE_CHECKS,
  otherChecks: [NOT_EXPRESSIBLE],
  views: (estate) =>
    resourcesIn(estate).flatMap((each) => (each.isRole ? roleView(estate, each) : bindingView(estate, each)) ?? []),
  settingsNotAnalysed: (before, after) =>
    isDeepStrictEqual(before.ranchers, after.ranchers)
      ? []
      : ["'ranchers' changes in the config, so a grant may count in another Rancher than before"],
  installations: ranchersReached,
  gaps: crossplaneGaps,
  reach: () => clustersReached(),
  whyGrantStays(_estate, manifest) {
    const resource = resourceOf(manifest);
    const reason = resource && whyItStays(resource);
    return reason === undefined ? undefined : { field: '/spec', reason };
  },
  explain(estate, manifest) {
    const resolution = resolveAnyRancherRole(estate, manifest);
    return resolution && explainRules(resolution);
  },
};
