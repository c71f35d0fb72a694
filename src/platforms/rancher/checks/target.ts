import { Annotation, LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { Check, CONFIG, forEach } from '../../../model/findings/check';
import { mention } from '../../../model/objects/manifest';
import { pointer, valueAt } from '../../../model/support/json';
import type { Kind } from '../../../model/objects/kind';
import { quote } from '../../../model/support/text';
import { targetRelease } from '../catalog';
import { aggregatesTemplates, AGGREGATION_FEATURE, aggregationFeatureIn } from '../features';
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
    id: 'rancher-feature-differs',
    effect: 'advice',
    severity: 'warning',
    summary: '`rancherFeatures` says one thing of a flag, and a Feature object says another.',
    remedy: 'Correct the config, or switch the flag in Rancher and export it again.',
    run(estate, report) {
      const shown = aggregationFeatureIn(estate);
      const configured = estate.config.rancherFeatures?.[AGGREGATION_FEATURE];
      if (!shown || configured === undefined || configured === shown.isOn) return;
      const state = (isOn: boolean): string => (isOn ? 'on' : 'off');
      const conflict = `the config has ${AGGREGATION_FEATURE} ${state(configured)}, and ${mention(shown.feature)} has it ${state(shown.isOn)}`;
      const message = `${conflict}; it is checked as ${state(aggregatesTemplates(estate))}, so make them agree`;
      report(CONFIG, pointer('rancherFeatures', AGGREGATION_FEATURE), message);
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
