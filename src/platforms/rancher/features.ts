import type { Estate } from '../../model/objects/estate';

/** The flag that makes Rancher build its ClusterRoles by aggregation: pkg/features/feature.go. It is off by default. */
export const AGGREGATION_FEATURE = 'aggregated-roletemplates';

export function aggregatesTemplates({ config }: Estate): boolean {
  return config.rancherFeatures?.[AGGREGATION_FEATURE] === true;
}
