import { GroupVersionKind } from 'cdk8s';
import type { Construct } from 'constructs';
import type { JsonObject } from '../../model/support/json';
import type { Kind } from '../../model/objects/kind';
import type { BindingFields, SubjectFields } from '../../platforms/rancher/kinds';
import { parsePrincipal } from '../../platforms/rancher/principals';
import type { Emission } from '../access-object';
import { refuseArgument } from '../arguments';
import { derivedName } from '../derived-name';
import type { GrantIdentity } from '../grant';
import { clusterPrincipalOf, IPrincipal } from '../principal';
import type { BindingProps } from './bindings';
import { ManagedTarget } from './crossplane-setting';
import { managedBinding, roleLink } from './managed-bindings';
import { elsewhereAnnotation } from './referring';

interface ImportedBinding<Fields> {
  readonly GVK: GroupVersionKind;
  manifest(fields: Fields): JsonObject;
}

/** In the order in which they enter the hash. */
const SUBJECT_FIELDS = ['userName', 'userPrincipalName', 'groupName', 'groupPrincipalName', 'serviceAccount'] as const;

export function subjectOf(given: IPrincipal, allowsServiceAccount: boolean): SubjectFields {
  const principal = clusterPrincipalOf(given);
  const subject = principal?._rancher;
  if (subject && (allowsServiceAccount || !subject.serviceAccount)) return subject;
  return refuseArgument(
    'the principal',
    principal?.id ?? principal,
    'a Principal for a user or group that can log in to Rancher',
  );
}

export function bindingEmission<Fields extends BindingFields>(
  construct: Construct,
  [native, type]: [Kind, ImportedBinding<Fields>],
  props: BindingProps & { readonly role: object },
  fields: Fields,
  namespace?: string,
): { identity: GrantIdentity; emission: Emission } {
  const role = fields.roleTemplateName ?? fields.globalRoleName ?? '';
  const given = SUBJECT_FIELDS.filter((field) => fields[field]);
  const principal = fields[given[0]] ?? '';
  const target = ManagedTarget.of(construct, native, props);
  const link = target && roleLink(target, props.role, role);
  const content = [
    type.GVK.kind,
    link?.content ?? role,
    fields.projectName ?? fields.clusterName ?? '',
    ...given.map((field) => `${field}=${fields[field]}`),
    ...(target ? [target.providerConfig] : []),
  ];
  const name = props.name ?? derivedName(link?.label ?? role, parsePrincipal(principal)?.id ?? principal, content);
  const elsewhere = elsewhereAnnotation([props.role]);
  if (!target || !link) {
    const annotations = { ...props.annotations, ...elsewhere };
    const render = (): JsonObject => type.manifest(fields);
    return {
      identity: { content },
      emission: {
        apiVersion: type.GVK.apiVersion,
        kind: type.GVK.kind,
        name,
        namespace,
        labels: props.labels,
        annotations,
        render,
      },
    };
  }

  const emission = managedBinding(target, name, fields, link);
  return {
    identity: {
      content,
      // Each control plane has provider configs of its own.
      isPerDestination: true,
      settings: { 'Crossplane setting': [emission.apiVersion, target.externalName, emission.render()] },
    },
    emission: { ...emission, annotations: { ...emission.annotations, ...elsewhere } },
  };
}
