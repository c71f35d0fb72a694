import { join } from 'node:path';
import { readConfig } from '../../src/input/read-config';
import { exportFiles, generatedExport, liveRancher } from '../support/generated-export';
import { initWith } from '../support/repository';

test('init sets rancherFeatures from the exported Feature', () => {
  const objects = generatedExport();
  for (const name of ['aggregated-roletemplates', 'fleet'])
    objects.local.push(liveRancher('Feature', name, { spec: { value: null }, status: { default: true } }));
  const { code, folder } = initWith(exportFiles(objects), '--from', 'exports');
  expect(code).toBe(0);
  expect(readConfig(join(folder, 'rbac.yaml')).config.rancherFeatures).toEqual({ 'aggregated-roletemplates': true });
});
