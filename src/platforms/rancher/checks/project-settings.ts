import { derived } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { pointer, walk } from '../../../model/support/json';
import { PROJECT_ANNOTATION } from '../namespaces';

/** A project ID that a GitOps tool will write on the namespace that it creates. */
export interface ProjectSetting {
  readonly holder: Manifest;
  readonly field: string;
  readonly projectId: string;
}

/** Where the annotations stand, at any depth, as targets and templates repeat them. */
const FLEET_OPTION = '/namespaceAnnotations';
const ARGO_CD_OPTION = '/managedNamespaceMetadata/annotations';

function optionOf({ group, kind }: Manifest): string | undefined {
  if (group === 'argoproj.io') return ARGO_CD_OPTION;
  // A fleet.yaml has no kind.
  return group === 'fleet.cattle.io' || kind === '' ? FLEET_OPTION : undefined;
}

export const projectSettingsIn = derived((estate): ProjectSetting[] => {
  const settings: ProjectSetting[] = [];
  for (const holder of estate.manifests) {
    const option = holder.isManaged ? optionOf(holder) : undefined;
    if (!option) continue;
    walk(holder.body, (projectId, path) => {
      if (path.at(-1) !== PROJECT_ANNOTATION || typeof projectId !== 'string') return;
      if (pointer(...path.slice(0, -1)).endsWith(option)) settings.push({ holder, field: pointer(...path), projectId });
    });
  }
  return settings;
});
