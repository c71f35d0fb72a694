import { join } from 'node:path';
import { manifestsIn } from '../support/examples';
import { ROOT } from '../support/files';
import { structureOf, upstreamCrds } from '../support/upstream';

test('DynamicSchema has the structure of the upstream CRD', () => {
  const [ours] = manifestsIn(join(ROOT, 'crds/dynamic-schema.yaml'));
  expect(structureOf(ours, 'v3')).toEqual(structureOf(upstreamCrds('dynamic-schema')[0], 'v3'));
});
