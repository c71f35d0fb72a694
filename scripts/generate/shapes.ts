import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { load, loadAll } from 'js-yaml';
import { JsonObject, valueAt } from '../../src/model/support/json';
import { strictSchema } from '../../src/model/objects/strict-schema';
import { writeValidator } from './output';

interface Crd {
  readonly kind: string;
  /** Of a List. */
  readonly items?: Crd[];
  readonly spec: {
    readonly group: string;
    readonly names: { readonly kind: string };
    readonly versions: { readonly name: string; readonly schema: { readonly openAPIV3Schema: JsonObject } }[];
  };
}

/** One validator for each version of each CRD under crds/. */
export function generateShapes(): void {
  rmSync('generated/shapes', { recursive: true, force: true });
  const metadata = load(readFileSync('crds/built-in/metadata.yaml', 'utf8'));
  const crds = readdirSync('crds', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) => loadAll(readFileSync(`crds/${file}`, 'utf8')) as Crd[])
    .flatMap((document) => document.items ?? [document])
    .filter((document) => document.kind === 'CustomResourceDefinition');
  for (const { spec } of crds) {
    for (const { name, schema } of spec.versions) {
      const root = schema.openAPIV3Schema;
      // Rancher's webhook adds an empty display name before the schema is applied (observed on 2.15.0).
      const projectSpec = valueAt(root, '/properties/spec') as { required?: string[] };
      if (spec.names.kind === 'Project')
        projectSpec.required = projectSpec.required?.filter((key) => key !== 'displayName');
      const withMetadata = { ...root, properties: { ...(root.properties as JsonObject), metadata } };
      writeValidator(`shapes/${spec.group}/${name}/${spec.names.kind}`, strictSchema(withMetadata));
    }
  }
}
