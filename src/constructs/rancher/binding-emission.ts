import type { GroupVersionKind } from 'cdk8s';
import type { JsonObject } from '../../model/json';
import type { BindingFields, SubjectFields } from '../../platforms/rancher/kinds';
import { parsePrincipal } from '../../platforms/rancher/principals';
import type { Emission } from '../access-object';
import { refuseArgument } from '../arguments';
import { derivedName } from '../derived-name';
import type { GrantIdentity, GrantProps } from '../grant';
import type { Principal } from '../principal';
import { elsewhereAnnotation } from './referring';

interface ImportedBinding<Fields> {
  readonly GVK: GroupVersionKind;
  manifest(fields: Fields): JsonObject;
}

/** In the order in which they enter the hash. */
const SUBJECT_FIELDS = ['userName', 'userPrincipalName', 'groupName', 'groupPrincipalName', 'serviceAccount'] as const;

export function subjectOf(principal: Principal, allowsServiceAccount: boolean): SubjectFields {
  const subject = principal?._rancher;
  if (subject && (allowsServiceAccount || !subject.serviceAccount)) return subject;
  return refuseArgument(
    'the principal',
    principal?.id ?? principal,
    'a Principal for a user or group that can log in to Rancher',
  );
}

export function bindingEmission<Fields extends BindingFields>(
  type: ImportedBinding<Fields>,
  props: GrantProps & { readonly role: object },
  fields: Fields,
  namespace?: string,
): { identity: GrantIdentity; emission: Emission } {
  const role = fields.roleTemplateName ?? fields.globalRoleName ?? '';
  const given = SUBJECT_FIELDS.filter((field) => fields[field]);
  const principal = fields[given[0]] ?? '';
  const content = [
    type.GVK.kind,
    role,
    fields.projectName ?? fields.clusterName ?? '',
    ...given.map((field) => `${field}=${fields[field]}`),
  ];
  return {
    identity: { content },
    emission: {
      ...type.GVK,
      name: props.name ?? derivedName(role, parsePrincipal(principal)?.id ?? principal, content),
      namespace,
      labels: props.labels,
      annotations: { ...props.annotations, ...elsewhereAnnotation([props.role]) },
      render: () => type.manifest(fields),
    },
  };
}
