import { derived, Estate } from '../../model/objects/estate';
import { syntheticManifest } from '../../model/objects/manifest';
import { ROLE_TEMPLATE } from '../rancher/kinds';
import { roleBehind, syntheticIdOf } from './identity';
import { ManagedResource, resourcesIn } from './resource';
import { nativeRoleFields } from './role-views';

function idOf(template: ManagedResource): string {
  return template.externalName ?? syntheticIdOf(template);
}

/**
 * The estate with each managed template as its spec has it, for flattening: what is emitted must not depend on a
 * status or on a pause. An adopted template counts as not managed, so that it stays a reference.
 */
export const asWritten = derived((estate): Estate => {
  const templates = resourcesIn(estate).filter(({ native }) => native === ROLE_TEMPLATE);
  if (templates.length === 0) return estate;
  const views = templates.map((template) => {
    const { manifest, parameters, externalName } = template;
    const fields = nativeRoleFields(parameters, parameters.context, (id) => {
      const parent = roleBehind(estate, manifest, id);
      return parent ? idOf(parent) : id;
    });
    const body = { context: 'cluster', ...fields, metadata: { name: idOf(template) } };
    const view = syntheticManifest(ROLE_TEMPLATE, body, { manifest, field: () => '' });
    return { ...view, isManaged: view.isManaged && externalName === undefined };
  });
  return new Estate([...estate.manifests.filter(({ origin }) => !origin), ...views], estate.settings);
});
