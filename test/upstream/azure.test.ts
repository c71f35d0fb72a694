import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  FIELD_RELEASES,
  hasDevicePrincipals,
  isWithinSpan,
  servedVersions,
} from '../../src/platforms/azure/objects/releases';
import { findingsOf } from '../support/analysis';
import { manifestsIn } from '../support/examples';
import { requiredFolder, ROOT } from '../support/files';
import { structureOf, upstreamCrds } from '../support/upstream';

/** Our schema without what the table of releases says that this release and version lack. */
function ours(kind, release, version) {
  const crd = manifestsIn(join(ROOT, 'crds/azure.yaml')).find(({ spec }) => spec.names.kind === kind);
  const { spec } = JSON.parse(JSON.stringify(structureOf(crd, 'v1api20220401'))).properties;
  for (const [field, span] of Object.entries(FIELD_RELEASES)) {
    const path = field.split('/').slice(2);
    const parent = path.slice(0, -1).reduce((schema, key) => schema?.properties[key], spec);
    if (!isWithinSpan(release, span)) delete parent?.properties[path.at(-1)!];
  }
  if (!hasDevicePrincipals(version)) spec.properties.principalType.enum.shift();
  // Checks of their own demand these.
  if (release.includes('beta')) {
    spec.required.splice(1, 0, 'principalId');
    spec.properties.owner.required = ['group', 'kind', 'name'];
  }
  return spec;
}

test.each([
  ['roleassignments-v2.0.0-beta.2', '2.0.0-beta.2'],
  ['roleassignments-v2.21-pre', '2.21.0'],
  ['roledefinitions-v2.21-pre', '2.21.0'],
])('%s has the versions and fields that we expect', (file, asoVersion) => {
  const [crd] = upstreamCrds(`aso/${file}.yaml`);
  const { kind } = crd.spec.names;
  const versions = crd.spec.versions.map(({ name }) => name).filter((name) => !name.endsWith('storage'));
  expect(servedVersions({ asoVersion }, kind).sort()).toEqual(versions.sort());
  for (const version of versions)
    expect(ours(kind, asoVersion, version)).toEqual(structureOf(crd, version).properties.spec);
});

const folder = join(requiredFolder('CDK8S_RBAC_SAMPLES'), 'azure');

test.each(readdirSync(folder).filter((name) => !name.includes('embedded')))('%s draws no false error', (name) => {
  const manifests = manifestsIn(join(folder, name));
  const faults = findingsOf(manifests).filter(
    ({ severity, effect }) => severity === 'error' || effect === 'ineffective',
  );
  expect(manifests.length).toBeGreaterThan(0);
  expect(faults.map(({ field, message }) => (field === '/spec/location' ? field : message))).toEqual(
    name.includes('v1beta') ? ['/spec/location'] : [],
  );
});
