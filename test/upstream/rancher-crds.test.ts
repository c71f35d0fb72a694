import { join } from 'node:path';
import { manifestsIn } from '../support/examples';
import { ROOT } from '../support/files';
import { structureOf, upstreamCrds } from '../support/upstream';

const ours = manifestsIn(join(ROOT, 'crds/rancher.yaml'));

test.each(upstreamCrds('rancher'))('$metadata.name has the structure of the upstream CRD', (upstream) => {
  const crd = ours.find(({ metadata }) => metadata.name === upstream.metadata.name);
  expect(structureOf(crd, 'v3')).toEqual(structureOf(upstream, 'v3'));
});
