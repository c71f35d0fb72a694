import { Annotation, LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { Check, CONFIG, forEach } from '../../../model/findings/check';
import { pointer, valueAt } from '../../../model/support/json';
import type { Kind } from '../../../model/objects/kind';
import { quote } from '../../../model/support/text';
import { targetRelease } from '../catalog';
import { AGGREGATION_FEATURE, aggregatesTemplates } from '../features';
import { GLOBAL_ROLE, PROJECT, RANCHER_KINDS } from '../kinds';
import { Feature, isCatalogued, SINCE, targetHas } from '../releases';

const NEWER_FIELDS: readonly { type: Kind; field: string; feature: Feature }[] = [
  { type: GLOBAL_ROLE, field: '/inheritedNamespacedRules', feature: 'inheritedNamespacedRules' },
  { type: PROJECT, field: '/spec/resourceQuota/limit/extended', feature: 'extendedQuotas' },
  { type: PROJECT, field: '/spec/resourceQuota/usedLimit/extended', feature: 'extendedQuotas' },
  { type: PROJECT, field: '/spec/namespaceDefaultResourceQuota/limit/extended', feature: 'extendedQuotas' },
];

/** Checks on the Rancher that the objects go to. Its fields: rancher/rancher, pkg/crds/yaml/generated, in each release. */
export const TARGET_CHECKS: readonly Check[] = [
  {
    id: 'rancher-uncatalogued-version',
    effect: 'unanalysed',
    severity: 'warning',
    summary:
      '`rancherVersion`, or its form of a feature, is not in the catalog, so the nearest release is used in its place.',
    remedy: 'Upgrade this library, or list an export of the built-in roles under `existing`.',
    run(estate, report) {
      const { config } = estate;
      if (aggregatesTemplates(estate) && !targetHas(config, 'presentAggregation')) {
        const message = `Rancher ${config.rancherVersion} has an earlier form of ${AGGREGATION_FEATURE}; it is checked as that of ${SINCE.presentAggregation}`;
        report(CONFIG, '/rancherFeatures', message);
      }
      if (isCatalogued(config)) return;
      const message = `Rancher ${config.rancherVersion} is not in the catalog; it is checked as ${targetRelease(config)}`;
      report(CONFIG, '/rancherVersion', message);
    },
  },
  {
    id: 'rancher-field-too-new',
    effect: 'refused',
    summary: 'The target Rancher release does not have this field.',
    remedy: 'Remove it, or raise `rancherVersion`.',
    run: forEach<unknown>([GLOBAL_ROLE, PROJECT], (manifest, report, { config }) => {
      for (const { type, field, feature } of NEWER_FIELDS) {
        if (type !== manifest.type || !valueAt(manifest.body, field) || targetHas(config, feature)) continue;
        const name = field.slice(1).replaceAll('/', '.');
        report(field, `${name} needs Rancher ${SINCE[feature]}, and the target is ${targetRelease(config)}; remove it`);
      }
    }),
  },
  {
    id: 'rancher-wrong-destination',
    effect: 'refused',
    summary: "A Rancher object has a downstream cluster as its destination, where Rancher's API does not exist.",
    remedy: 'Move it to a chart whose destination is `local`.',
    run: forEach(RANCHER_KINDS, ({ destination, origin }, report) => {
      if (origin || destination === LOCAL_CLUSTER) return;
      report(
        pointer('metadata', 'annotations', Annotation.DESTINATION),
        `its destination is ${quote(destination)}, but Rancher reads it only in 'local'; move it to a chart for that cluster`,
      );
    }),
  },
];
