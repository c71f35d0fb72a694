import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { API_VERSIONS, servedVersions } from '../../src/platforms/azure/objects/releases';
import { manifestsIn } from '../support/examples';
import { ROOT } from '../support/files';
import { ASO_FOLDER, asoCrds, structureOf } from '../support/upstream';

const CHARTS = join(ASO_FOLDER, 'charts');
const charts = readdirSync(CHARTS).flatMap((file) => {
  const [, release] = /^azure-service-operator-v?(2\.\d+\.\d+|2\.0\.0-beta\.[3-5])\.tgz$/.exec(file) ?? [];
  return release ? [[release, file]] : [];
});
const versionsOf = ({ spec }) => spec.versions.map(({ name }) => name).filter((name) => !name.endsWith('storage'));

test.each(charts)('the chart of ASO %s has webhooks for the versions that the table gives it', (asoVersion, file) => {
  const text = execFileSync('tar', ['-xzOf', join(CHARTS, file)], { encoding: 'utf8', maxBuffer: Infinity });
  for (const kind of Object.keys(API_VERSIONS)) {
    const paths = new RegExp(`/validate-\\w+-azure-com-(\\w+)-${kind.toLowerCase()}\\s`, 'g');
    const versions = new Set([...text.matchAll(paths)].map(([, version]) => version));
    expect([kind, new Set(servedVersions({ asoVersion }, kind))]).toEqual([kind, versions]);
  }
});

test.each(asoCrds())('the newest release serves the versions of $spec.names.kind that the table gives it', (crd) =>
  expect(servedVersions({}, crd.spec.names.kind).sort()).toEqual(versionsOf(crd).sort()),
);

test.each(manifestsIn(join(ROOT, 'crds/azure-identities.yaml')))("our schema of $spec.names.kind is ASO's", (ours) => {
  const theirs = asoCrds().find(({ metadata }) => metadata.name === ours.metadata.name);
  for (const version of versionsOf(theirs)) {
    const expected = structureOf(theirs, version);
    // A check tests this, after the webhook's default.
    delete expected.properties.spec.properties.azureName.pattern;
    expect(structureOf(ours, version)).toEqual(expected);
  }
});
