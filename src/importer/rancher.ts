import { IGlobalRole, IProject, IRoleTemplate, Project } from '../constructs/rancher';
import type { Kind } from '../model/objects/kind';
import type { Rule } from '../model/rules/rule';
import { clusterRolesIn } from '../platforms/kubernetes/roles';
import { builtInRoles } from '../platforms/rancher/catalog';
import {
  BindingFields,
  CLUSTER_BINDING,
  GLOBAL_BINDING,
  GLOBAL_ROLE,
  GlobalRoleFields,
  PROJECT,
  ProjectFields,
  ROLE_TEMPLATE,
  TemplateFields,
} from '../platforms/rancher/kinds';
import { backingNamespaces, newBackingNamespace, projectIdOf } from '../platforms/rancher/projects';
import { globalRolesOf, templatesOf } from '../platforms/rancher/roles';
import { call, Code, constantOf, memberOf } from './code';
import { Context, given, Source, Translation } from './context';
import { rulesCode, subjectCode, verbCode } from './values';

/** A role by its ID in Rancher: a construct of the app, a built-in, or one that is defined elsewhere. */
export function roleCode(context: Context, type: Kind, id: string): Code {
  const { estate, made, program } = context;
  const isTemplate = type === ROLE_TEMPLATE;
  const role = (isTemplate ? templatesOf(estate) : globalRolesOf(estate)).get(id);
  const own = role && made.get(role);
  if (own) return own.reference;
  const builtIn =
    builtInRoles(type, estate.config).has(id) &&
    constantOf<IRoleTemplate & IGlobalRole>(
      isTemplate ? 'rancher.BuiltInTemplate' : 'rancher.BuiltInGlobalRole',
      (each) => (each.roleTemplateName ?? each.globalRoleName) === id,
    );
  if (builtIn) return builtIn;
  if (!role) context.elsewhere.add(`${type.kind}/${id}`);
  return program.value(call(`rancher.${type.kind}`, 'fromName', id), `${role?.body.displayName ?? id} role`);
}

export function templateProps(context: Context, name: string, fields: TemplateFields): object {
  const { displayName = '', external } = fields;
  return {
    context: memberOf('rancher.Context', fields.context || 'none'),
    displayName: displayName === name ? undefined : displayName,
    description: given(fields.description),
    inherits: given(fields.roleTemplateNames?.map((parent) => roleCode(context, ROLE_TEMPLATE, parent))),
    rules: rulesCode(fields.rules),
    external: given(external),
    externalRules: rulesCode(fields.externalRules),
    clusterRoleExists: given(external && !fields.externalRules && !clusterRolesIn(context.estate, 'local').has(name)),
    locked: given(fields.locked),
    hidden: given(fields.hidden),
    administrative: given(fields.administrative),
    clusterCreatorDefault: given(fields.clusterCreatorDefault),
    projectCreatorDefault: given(fields.projectCreatorDefault),
  };
}

export function globalRoleProps(context: Context, name: string, fields: GlobalRoleFields): object {
  const { displayName = '', inheritedFleetWorkspacePermissions: fleet } = fields;
  const byNamespace = (map?: Readonly<Record<string, readonly Rule[]>>): object | undefined =>
    given(
      Object.fromEntries(Object.entries(map ?? {}).map(([namespace, rules]) => [namespace, rulesCode(rules) ?? []])),
    );
  return {
    displayName: displayName === name ? undefined : displayName,
    description: given(fields.description),
    rules: rulesCode(fields.rules),
    namespacedRules: byNamespace(fields.namespacedRules),
    inheritedClusterRoles: given(fields.inheritedClusterRoles?.map((each) => roleCode(context, ROLE_TEMPLATE, each))),
    inheritedNamespacedRules: byNamespace(fields.inheritedNamespacedRules),
    fleetResourceRules: rulesCode(fleet?.resourceRules),
    fleetWorkspaceVerbs: given(fleet?.workspaceVerbs?.map(verbCode)),
    newUserDefault: given(fields.newUserDefault),
  };
}

export function translateRole(
  context: Context,
  { manifest: { type, kind, name }, body }: Source<TemplateFields & GlobalRoleFields>,
): Translation {
  const props = (type === ROLE_TEMPLATE ? templateProps : globalRoleProps)(context, name, body);
  return { type: `rancher.${kind}`, props, hint: `${body.displayName || name} role` };
}

export function translateProject(
  context: Context,
  { manifest, body: { spec = {} } }: Source<ProjectFields>,
): Translation {
  const { clusterName = '', displayName = '' } = spec;
  const backingNamespace = backingNamespaces(context.estate).get(projectIdOf(manifest));
  const props = {
    cluster: context.cluster(clusterName),
    displayName: displayName === manifest.name ? undefined : displayName,
    description: given(spec.description),
    resourceQuota: given(spec.resourceQuota?.limit),
    namespaceDefaultResourceQuota: given(spec.namespaceDefaultResourceQuota?.limit),
    containerDefaultResourceLimit: given(spec.containerDefaultResourceLimit),
    backingNamespace:
      backingNamespace === newBackingNamespace(clusterName, manifest.name) ? undefined : backingNamespace,
  };
  return { type: 'rancher.Project', props, hint: `${displayName || manifest.name} project` };
}

/** @param namespace The binding's own, where it has to be the project's backing namespace. */
function projectCode(context: Context, projectName: string, namespace?: string): Code {
  const { estate, made } = context;
  const [cluster, id = ''] = projectName.split(':');
  const backing = namespace ?? backingNamespaces(estate).get(projectName) ?? newBackingNamespace(cluster, id);
  const project = estate.find(PROJECT, id, cluster);
  const own = project && made.get(project);
  if (own && (own.code.value as IProject).backingNamespace === backing) return own.reference;
  return context.existingProject(cluster, id, backing);
}

interface BindingCodes {
  readonly role: Code;
  readonly principal: Code;
  readonly cluster?: Code;
  readonly project?: Code;
}

export function bindingProps(
  context: Context,
  type: Kind,
  fields: BindingFields,
  role?: Code,
  namespace?: string,
): BindingCodes {
  const { globalRoleName = '', roleTemplateName = '', clusterName = '', projectName = '' } = fields;
  const principal = context.principal(...subjectCode(fields));
  if (type === GLOBAL_BINDING) return { role: role ?? roleCode(context, GLOBAL_ROLE, globalRoleName), principal };
  return {
    role: role ?? roleCode(context, ROLE_TEMPLATE, roleTemplateName),
    principal,
    ...(type === CLUSTER_BINDING
      ? { cluster: context.cluster(clusterName) }
      : { project: projectCode(context, projectName, namespace) }),
  };
}

export function translateBinding(
  context: Context,
  { manifest: { type, kind, namespace }, body }: Source<BindingFields>,
): Translation {
  const props = bindingProps(context, type as Kind, body, undefined, namespace);
  const { role, principal, cluster, project } = props;
  const asGrantCall = (chart: Code, options: object): Code | undefined => {
    if (cluster) return call(cluster, 'grant', chart, role, principal, options);
    return project?.value instanceof Project ? call(project, 'grant', role, principal, options) : undefined;
  };
  return { type: `rancher.${kind}`, isGrant: true, props, asGrantCall };
}
