import { Annotation, LOCAL_CLUSTER } from '../../../model/annotations';
import { Check, CONFIG, forEach } from '../../../model/check';
import { pointer, valueAt } from '../../../model/json';
import type { Kind } from '../../../model/kind';
import { quote } from '../../../model/text';
import { compareReleases, targetRelease, targetsAtLeast } from '../catalog';
import { GLOBAL_ROLE, PROJECT, RANCHER_KINDS } from '../kinds';

const NEWER_FIELDS: readonly { type: Kind; field: string; since: string }[] = [
  { type: GLOBAL_ROLE, field: '/inheritedNamespacedRules', since: '2.15' },
  { type: PROJECT, field: '/spec/resourceQuota/limit/extended', since: '2.14' },
  { type: PROJECT, field: '/spec/resourceQuota/usedLimit/extended', since: '2.14' },
  { type: PROJECT, field: '/spec/namespaceDefaultResourceQuota/limit/extended', since: '2.14' },
];

/** Checks on which Rancher the objects go to. */
export const TARGET_CHECKS: readonly Check[] = [
  {
    id: 'rancher-uncatalogued-version',
    effect: 'unanalysed',
    severity: 'warning',
    summary: '`rancherVersion` is not in the catalog, so the nearest release stands in for it.',
    remedy: 'Upgrade this library, or list an export of the built-in roles under `existing`.',
    run({ config }, report) {
      if (!config.rancherVersion || compareReleases(targetRelease(config), config.rancherVersion) === 0) return;
      const message = `Rancher ${config.rancherVersion} is not in the catalog; judged as ${targetRelease(config)}`;
      report(CONFIG, '/rancherVersion', message);
    },
  },
  {
    id: 'rancher-field-too-new',
    effect: 'refused',
    summary: 'The target Rancher release does not have this field.',
    remedy: 'Remove it, or raise `rancherVersion`.',
    run: forEach<unknown>([GLOBAL_ROLE, PROJECT], (manifest, report, { config }) => {
      for (const { type, field, since } of NEWER_FIELDS) {
        if (type !== manifest.type || !valueAt(manifest.body, field) || targetsAtLeast(config, since)) continue;
        const name = field.slice(1).replaceAll('/', '.');
        report(field, `${name} needs Rancher ${since}, and the target is ${targetRelease(config)}; remove it`);
      }
    }),
  },
  {
    id: 'rancher-wrong-destination',
    effect: 'refused',
    summary: "A Rancher object is destined for a downstream cluster, where Rancher's API does not exist.",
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
