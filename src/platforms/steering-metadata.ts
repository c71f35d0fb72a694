import { derived, Estate } from '../model/objects/estate';
import { isCheckedKind } from '../model/objects/kind';
import { valueAt, walk } from '../model/support/json';
import { annotationOf, Manifest } from '../model/objects/manifest';
import { quote } from '../model/support/text';
import { EXTERNAL_NAME } from './crossplane/kinds';
import { roleIdOf } from './crossplane/identity';
import { resourceOf } from './crossplane/resource';

// Labels, annotations and references that decide where an access object takes effect, and that the access table omits.

/** With these, mittwald/kubernetes-replicator copies an access object, or Rancher binds other roles than the default ones. */
const GRANTING_ANNOTATION =
  /^(replicator\.v1\.mittwald\.de\/replicate-(to|from)|authz\.management\.cattle\.io\/creator-role-bindings$)/;

export function whyAnnotationsAreNotAnalysed(manifest: Manifest, before?: Manifest): string | undefined {
  const { uid, annotations } = manifest.body.metadata ?? {};
  // In an export they tell what a controller has done already.
  const keys = uid && !before ? [] : Object.keys(annotations ?? {});
  const key = keys.find(
    (each) => GRANTING_ANNOTATION.test(each) && annotationOf(manifest, each) !== (before && annotationOf(before, each)),
  );
  return key && `has the annotation ${quote(key)}, which makes a controller grant more`;
}

/** Whether adding annotations with these keys to an object can change what it grants. */
export function annotationsBearOnAccess(keys: readonly string[]): boolean {
  return keys.some((key) => /^(([^/]+\.)?(cattle\.io|crossplane\.io|azure\.com)\/|replicator\.)/.test(key));
}

const aggregationRules = derived(({ manifests }) =>
  manifests.map(({ type, body }) => (type && JSON.stringify(valueAt(body, '/aggregationRule'))) ?? '').join(''),
);

/** Whether adding labels with these keys to an object can put its rules into another role. */
export function labelsBearOnAccess(estate: Estate, { kind }: Manifest, keys: readonly string[]): boolean {
  const isSelected = (key: string): boolean =>
    key.includes('aggregate-to') || aggregationRules(estate).includes(JSON.stringify(key));
  return kind === 'ClusterRole' && keys.some(isSelected);
}

const ROLE_ID_FIELD = /^((roleTemplate|globalRole)(Name|Id)s?|inheritedClusterRoles)$/;

/** A managed role whose external name is no known role may still adopt one, which other objects name. */
export function whyAdoptionIsNotAnalysed(estate: Estate, manifest: Manifest): string | undefined {
  const [resource, id] = [resourceOf(manifest), annotationOf(manifest, EXTERNAL_NAME)];
  if (!resource?.isRole || !id || roleIdOf(estate, resource) === id) return undefined;
  let isNamed = false;
  for (const { type, origin, body } of estate.manifests) {
    if (!isCheckedKind(type) || origin) continue;
    walk(body, (value, path) => {
      isNamed ||= value === id && path.some((field) => ROLE_ID_FIELD.test(field));
    });
  }
  return isNamed
    ? `may take over the role ${quote(id)}, which other objects name and which is not in the input`
    : undefined;
}

/** The name of what decides which Rancher an object is made in, for objects that name one. */
export function installationOf(manifest: Manifest): string | undefined {
  const resource = resourceOf(manifest);
  if (!resource) return undefined;
  const { kind, name = 'default' } = resource.manifest.body.spec?.providerConfigRef ?? {};
  // Each namespace has provider configs of its own.
  return resource.isNamespaced && kind === 'ProviderConfig' ? `${manifest.namespace}/${name}` : name;
}
