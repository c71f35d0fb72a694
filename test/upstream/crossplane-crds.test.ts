import { join } from 'node:path';
import { manifestsIn } from '../support/examples';
import { ROOT } from '../support/files';
import { structureOf, upstreamCrds } from '../support/upstream';

const ours = manifestsIn(join(ROOT, 'crds/crossplane'));
const upstream = upstreamCrds('crossplane');

test('there are five kinds in two scopes', () => expect([ours.length, upstream.length]).toEqual([10, 10]));

test.each(upstream)('$metadata.name has the structure of the upstream CRD', (theirs) => {
  const crd = ours.find(({ metadata }) => metadata.name === theirs.metadata.name);
  expect(structureOf(crd, 'v1alpha1')).toEqual(structureOf(theirs, 'v1alpha1'));
});
