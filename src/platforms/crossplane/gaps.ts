import type { Unanalysed } from '../../model/access/gap';
import { derived, Estate } from '../../model/objects/estate';
import { annotationOf, contentOf, isChecked, Manifest } from '../../model/objects/manifest';
import { walk } from '../../model/support/json';
import { quote } from '../../model/support/text';
import { roleIdOf } from './identity';
import { EXTERNAL_NAME } from './kinds';
import { resourceOf } from './resource';

const ROLE_ID_FIELD = /^((roleTemplate|globalRole)(Name|Id)s?|inheritedClusterRoles)$/;

const namedRoleIds = derived(({ manifests }) => {
  const ids = new Set<unknown>();
  for (const { body } of manifests.filter((each) => isChecked(each) && !each.origin)) {
    walk(body, (value, path) => {
      if (typeof value === 'string' && path.some((field) => ROLE_ID_FIELD.test(field))) ids.add(value);
    });
  }
  return ids;
});

export function crossplaneGaps(estate: Estate, manifest: Manifest): Unanalysed[] {
  if (manifest.kind.endsWith('ProviderConfig') && /(^|\.)rancher2\..*crossplane\.io$/.test(manifest.group)) {
    const reason = 'decides in which Rancher the roles and bindings are made';
    return [{ cause: 'target', reason, harmless: 'addition and removal' }];
  }
  // A managed role whose external name is no known role may still adopt one.
  const [resource, id] = [resourceOf(manifest), annotationOf(manifest, EXTERNAL_NAME)];
  if (!resource?.isRole || !id || roleIdOf(estate, resource) === id || !namedRoleIds(estate).has(id)) return [];
  const reason = `may take over the role ${quote(id)}, which other objects name and which is not in the input`;
  return [{ cause: 'target', reason, content: [id, contentOf(manifest)], harmless: 'removal' }];
}
