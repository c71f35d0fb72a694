import { compareText } from '../../model/support/collections';
import { BINDING_FIELDS } from '../../platforms/crossplane/kinds';
import { roleKeyOf } from '../../platforms/crossplane/links';
import { BindingFields, GLOBAL_BINDING } from '../../platforms/rancher/kinds';
import type { Emission } from '../access-object';
import { ManagedTarget, notExpressible } from './crossplane-setting';
import { lookupOf } from './managed-roles';

/** How a managed binding names its role. */
export interface RoleLink {
  /** For the readable part of a derived name. */
  readonly label: string;
  /** What identifies the role in a derived name's hash. */
  readonly content: string;
  /** The literal, the Ref or the Selector. */
  readonly fields: object;
}

export function roleLink(target: ManagedTarget, role: object, id: string): RoleLink {
  const key = roleKeyOf(target.native);
  const lookup = lookupOf(role);
  if (!lookup || lookup.isNamespaced === !target.isNamespaced) return { label: id, content: id, fields: { [key]: id } };

  const { name, matchLabels, matchControllerRef, namespace = target.namespace } = lookup;
  const elsewhere = namespace === target.namespace ? {} : { namespace };
  if (name !== undefined) {
    return {
      label: name,
      content: `ref:${namespace ?? ''}/${name}`,
      fields: { [`${key}Ref`]: { name, ...elsewhere } },
    };
  }
  const labels = Object.entries(matchLabels ?? {}).sort(([left], [right]) => compareText(left, right));
  return {
    label: labels.map(([, value]) => value).join('-'),
    content: `selector:${namespace ?? ''}/${JSON.stringify([labels, matchControllerRef ?? false])}`,
    fields: { [`${key}Selector`]: { matchLabels, matchControllerRef, ...elsewhere } },
  };
}

export function managedBinding(target: ManagedTarget, name: string, fields: BindingFields, role: RoleLink): Emission {
  const { roleTemplateName, globalRoleName, serviceAccount, ...rest } = fields;
  const lacksUserPrincipal = target.native === GLOBAL_BINDING && rest.userPrincipalName !== undefined;
  const renamed = Object.entries(rest).map(([key, value]) => [BINDING_FIELDS[key as keyof typeof rest], value]);
  // A binding cannot be renamed, so an adopted one keeps the name that ends its ID.
  const { rancherName = target.externalName?.split(':').at(-1) } = target.options;
  const stated = {
    ...Object.fromEntries(renamed),
    ...(lacksUserPrincipal && { userPrincipalId: undefined }),
    ...role.fields,
    name: rancherName,
  };
  return {
    ...target.emission(name, () => stated, rancherName === undefined ? { name } : {}),
    refusals: notExpressible(
      lacksUserPrincipal &&
        "the provider's global binding cannot name a user by principal; bind a group or a Rancher user name, or move it to a native chart",
      serviceAccount && 'the provider cannot bind a service account; use a RoleBinding in the target cluster',
    ),
  };
}
