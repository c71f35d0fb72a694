import type { Kind } from '../model/objects/kind';
import { annotationOf } from '../model/objects/manifest';
import {
  EXTERNAL_NAME,
  BINDING_FIELDS,
  MANAGED_KINDS,
  ManagedFields,
  ManagedKind,
  Parameters,
  toNativeRule,
  VERSIONS,
} from '../platforms/crossplane/kinds';
import { GLOBAL_BINDING, GLOBAL_ROLE, ROLE_TEMPLATE } from '../platforms/rancher/kinds';
import { call, Code, memberOf } from './code';
import { Context, given, Source, Translation } from './context';
import { bindingProps, globalRoleProps, templateProps } from './rancher';

export function translateManaged(context: Context, source: Source<ManagedFields>): Translation {
  const { manifest, body } = source;
  const { native, namespaced } = manifest.type as ManagedKind;
  const { name, version, namespace } = manifest;
  const { forProvider = {}, providerConfigRef: config, ...spec } = body.spec ?? {};
  const externalName = given(annotationOf(manifest, EXTERNAL_NAME));
  const isRole = native === ROLE_TEMPLATE || native === GLOBAL_ROLE;

  const setting = {
    clusterScoped: given(!namespaced),
    namespace,
    version: version === VERSIONS[0] ? undefined : version,
  };
  const chartName = ['crossplane', namespace, namespaced ? '' : 'cluster', setting.version].filter(Boolean).join('-');
  const chart = context.chart(chartName, (each) => call('rancher.Crossplane', 'enable', each, setting));
  const crossplane = {
    externalName,
    providerConfigRef: config && { name: config.name, namespaced: given(config.kind === 'ProviderConfig') },
    managementPolicies: spec.managementPolicies?.map((policy) => memberOf('rancher.ManagementPolicy', policy)),
    deletionPolicy: spec.deletionPolicy && memberOf('rancher.DeletionPolicy', spec.deletionPolicy),
    initProvider: given(spec.initProvider),
    writeConnectionSecretToRef: spec.writeConnectionSecretToRef,
    rancherName:
      isRole || forProvider.name === (externalName?.split(':').at(-1) ?? name) ? undefined : forProvider.name,
    rancherLabels: given(forProvider.labels),
    rancherAnnotations: given(forProvider.annotations),
  };
  const isSet = Object.values(crossplane).some((value) => value !== undefined);
  return {
    type: `rancher.${native.kind}`,
    chart,
    isGrant: !isRole,
    hint: `${forProvider.name || name} role`,
    spelt: [EXTERNAL_NAME],
    props: {
      ...(isRole ? roleProps(context, native, name, forProvider) : managedBindingProps(context, source, forProvider)),
      crossplane: isSet ? crossplane : undefined,
    },
  };
}

function roleProps(context: Context, native: Kind, name: string, parameters: Parameters): object {
  const { rules, externalRules, roleTemplateIds, defaultRole, context: templateContext = 'cluster' } = parameters;
  const fields = {
    ...parameters,
    displayName: parameters.name ?? name,
    rules: rules?.map(toNativeRule),
    externalRules: externalRules?.map(toNativeRule),
  };
  if (native === GLOBAL_ROLE) return globalRoleProps(context, name, fields);
  return templateProps(context, name, {
    ...fields,
    context: templateContext,
    roleTemplateNames: roleTemplateIds,
    [`${templateContext}CreatorDefault`]: defaultRole,
  });
}

function managedBindingProps(context: Context, { manifest }: Source<ManagedFields>, parameters: Parameters): object {
  const { native, namespaced } = manifest.type as ManagedKind;
  const [key, roleKind, find] =
    native === GLOBAL_BINDING
      ? (['globalRoleId', GLOBAL_ROLE, 'findGlobalRole'] as const)
      : (['roleTemplateId', ROLE_TEMPLATE, 'findTemplate'] as const);
  const [ref, selector] = [parameters[`${key}Ref`], parameters[`${key}Selector`]];
  const roleType = MANAGED_KINDS.find(
    (each) => each.native === roleKind && each.namespaced === namespaced,
  ) as ManagedKind;
  const referred =
    ref?.name && context.estate.find(roleType, ref.name, ref.namespace ?? manifest.namespace, manifest.destination);
  const lookup = ref ?? selector;
  const role: Code | undefined =
    (referred ? context.made.get(referred)?.reference : undefined) ??
    (lookup && call('rancher.Crossplane', find, lookup));
  const fields = Object.fromEntries(
    Object.entries(BINDING_FIELDS).map(([field, parameter]) => [field, parameters[parameter]]),
  );
  return bindingProps(context, native, fields, role);
}
