import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cli } from './cli';
import { manifestsIn } from './examples';
import { requiredFolder, ROOT } from './files';

/** The CRDs in a file or folder below CDK8S_RBAC_UPSTREAM. */
export const upstreamCrds = (path) =>
  manifestsIn(join(requiredFolder('CDK8S_RBAC_UPSTREAM'), path)).filter(
    ({ kind }) => kind === 'CustomResourceDefinition',
  );

/** Where `scripts/install-aso.sh` puts ASO's webhooks, with the CRDs and webhook configurations of the same release. */
export const ASO_FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'cdk8s-rbac/aso');

export function asoManifests(kindEnding) {
  if (!existsSync(join(ASO_FOLDER, 'built-from'))) throw new Error('run scripts/install-aso.sh');
  return manifestsIn(join(ASO_FOLDER, 'manifests')).filter(({ kind }) => kind.endsWith(kindEnding));
}

export const asoCrds = () => asoManifests('CustomResourceDefinition');

/** The newest upstream CRD of every kind that the examples emit. */
export const exampleCrds = () => [
  ...upstreamCrds('rancher'),
  ...upstreamCrds('dynamic-schema'),
  ...cli(ROOT, 'schema', 'crds', 'examples/node-driver/output', '--format', 'json').json().items,
  ...asoCrds(),
  // Upstream serves only v1alpha1. Its schema stands in for v1.
  ...upstreamCrds('crossplane').map((crd) => {
    const [version] = crd.spec.versions;
    return { ...crd, spec: { ...crd.spec, versions: [version, { ...version, name: 'v1', storage: false }] } };
  }),
];

function withoutDescriptions(schema) {
  const { description, properties, items, additionalProperties, ...rest } = schema;
  return {
    ...rest,
    ...(items && { items: withoutDescriptions(items) }),
    ...(additionalProperties && { additionalProperties: withoutDescriptions(additionalProperties) }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, withoutDescriptions(each)])),
    }),
  };
}

/** What must agree between a CRD of ours and upstream's: all but descriptions and the inside of status. */
export function structureOf({ spec }, versionName) {
  const { schema } = spec.versions.find(({ name }) => name === versionName);
  const { properties, ...root } = withoutDescriptions(schema.openAPIV3Schema);
  const { group, scope, names } = spec;
  return {
    group,
    scope,
    kind: names.kind,
    plural: names.plural,
    ...root,
    properties: { ...properties, status: 'status' in properties },
  };
}
