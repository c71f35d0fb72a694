import { App, YamlOutputType } from 'cdk8s';
import type { IConstruct } from 'constructs';
import type { Check } from '../model/findings/check';
import { keyOf, Manifest, mention, positionOf } from '../model/objects/manifest';
import { writtenObjects } from '../platforms/common/written-objects';
import { OUTPUT_FILE_CLASH } from '../review/checks';

/** cdk8s names a resource's file by kind and name alone, and overwrites it without a word. */
export function outputFileCheck(root: IConstruct): Check {
  return {
    ...OUTPUT_FILE_CLASH,
    run(estate, report) {
      const app = root as App;
      const hasFolders = app.yamlOutputType === YamlOutputType.FOLDER_PER_CHART_FILE_PER_RESOURCE;
      if (!hasFolders && app.yamlOutputType !== YamlOutputType.FILE_PER_RESOURCE) return;
      const charts = hasFolders
        ? app.charts
            .map((chart) => `${chart.node.path}/`)
            .sort()
            .reverse()
        : [];
      const files = new Map<string, Manifest>();
      for (const manifest of writtenObjects(estate)) {
        const folder = charts.find((path) => positionOf(manifest).construct?.startsWith(path)) ?? '';
        const file = folder + `${manifest.kind}.${manifest.name}`.replace(/[^\w.-]/g, '');
        const other = files.get(file);
        if (!other) files.set(file, manifest);
        else if (keyOf(other) !== keyOf(manifest)) {
          report(
            manifest,
            '/metadata/name',
            `its file would overwrite that of ${mention(other)}; use one file for each chart`,
          );
        }
      }
    },
  };
}
