import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { derived, Estate } from '../../model/objects/estate';
import type { Manifest } from '../../model/objects/manifest';
import { valueAt } from '../../model/support/json';
import { FEATURE } from './kinds';

/** The flag that makes Rancher build its ClusterRoles by aggregation: pkg/features/feature.go. It is off by default. */
export const AGGREGATION_FEATURE = 'aggregated-roletemplates';

/** What a Feature object says of its flag. */
export interface FeatureValue {
  readonly feature: Manifest;
  readonly isOn: boolean;
  /** It is a manifest that sets the flag, and not an export. */
  readonly isApplied: boolean;
}

function switchAt(feature: Manifest | undefined, field: string): boolean | undefined {
  const value = valueAt(feature?.body, field);
  return typeof value === 'boolean' ? value : undefined;
}

/** A locked value wins over the spec, and that over the default: IsEnabled in pkg/features/feature.go. */
const valuesIn = derived((estate): FeatureValue[] => {
  // cdk8s gives it the namespace of its chart, which the API server ignores.
  const feature = estate
    .all(FEATURE)
    .filter(({ name, destination }) => name === AGGREGATION_FEATURE && destination === LOCAL_CLUSTER)
    .at(-1);
  if (!feature) return [];
  const live = feature.live?.body.metadata?.uid ? feature.live : feature;
  const set = switchAt(feature, '/spec/value');
  const isOn =
    switchAt(live, '/status/lockedValue') ?? set ?? switchAt(live, '/spec/value') ?? switchAt(live, '/status/default');
  const isApplied = feature.isManaged && !feature.body.metadata?.uid && set !== undefined;
  return isOn === undefined ? [] : [{ feature, isOn, isApplied }];
});

export function aggregationFeatureIn(estate: Estate): FeatureValue | undefined {
  return valuesIn(estate).at(0);
}

/** The config wins over an export, so that a switch can be reviewed before it is made. */
export function aggregatesTemplates(estate: Estate): boolean {
  const shown = aggregationFeatureIn(estate);
  if (shown?.isApplied) return shown.isOn;
  return estate.config.rancherFeatures?.[AGGREGATION_FEATURE] ?? shown?.isOn ?? false;
}
