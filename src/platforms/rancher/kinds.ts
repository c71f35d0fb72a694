import { Kind, Stage } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import type { Rule } from '../../model/rules/rule';

export const RANCHER_GROUP = 'management.cattle.io';

export interface TemplateFields {
  readonly displayName?: string;
  readonly description?: string;
  readonly context?: string;
  readonly rules?: readonly Rule[];
  readonly roleTemplateNames?: readonly string[];
  readonly external?: boolean;
  readonly externalRules?: readonly Rule[];
  readonly locked?: boolean;
  readonly hidden?: boolean;
  readonly builtin?: boolean;
  readonly administrative?: boolean;
  readonly clusterCreatorDefault?: boolean;
  readonly projectCreatorDefault?: boolean;
}

export interface GlobalRoleFields {
  readonly displayName?: string;
  readonly description?: string;
  readonly rules?: readonly Rule[];
  readonly namespacedRules?: Readonly<Record<string, readonly Rule[]>>;
  readonly inheritedClusterRoles?: readonly string[];
  readonly inheritedNamespacedRules?: Readonly<Record<string, readonly Rule[]>>;
  readonly inheritedFleetWorkspacePermissions?: {
    readonly resourceRules?: readonly Rule[];
    readonly workspaceVerbs?: readonly string[];
  };
  readonly newUserDefault?: boolean;
  readonly builtin?: boolean;
}

export interface SubjectFields {
  readonly userName?: string;
  readonly userPrincipalName?: string;
  readonly groupName?: string;
  readonly groupPrincipalName?: string;
  readonly serviceAccount?: string;
}

/** The fields of all three kinds of binding. Each kind's schema admits only its own. */
export interface BindingFields extends SubjectFields {
  readonly globalRoleName?: string;
  readonly roleTemplateName?: string;
  readonly clusterName?: string;
  readonly projectName?: string;
}

/** Quantities by resource, and more of them under `extended`. */
export type QuotaLimit = Readonly<Record<string, string | Readonly<Record<string, string>>>>;

export interface ProjectFields {
  readonly spec?: {
    readonly clusterName?: string;
    readonly displayName?: string;
    readonly description?: string;
    readonly resourceQuota?: { readonly limit?: QuotaLimit; readonly usedLimit?: QuotaLimit };
    readonly namespaceDefaultResourceQuota?: { readonly limit?: QuotaLimit };
    readonly containerDefaultResourceLimit?: Readonly<Record<string, string>>;
  };
  readonly status?: { readonly backingNamespace?: unknown };
}

export type Template = Manifest<TemplateFields>;
export type GlobalRole = Manifest<GlobalRoleFields>;
export type Binding = Manifest<BindingFields>;
export type Project = Manifest<ProjectFields>;

function rancherKind<Fields>(kind: string, namespaced: boolean, stage: Stage): Kind<Fields> {
  return {
    group: RANCHER_GROUP,
    kind,
    versions: ['v3'],
    namespaced,
    stage,
    hasCommonName: kind === 'Project',
    isBuiltIn: ({ body }) => body.builtin === true,
  };
}

export const ROLE_TEMPLATE = rancherKind<TemplateFields>('RoleTemplate', false, Stage.TEMPLATES);
export const GLOBAL_ROLE = rancherKind<GlobalRoleFields>('GlobalRole', false, Stage.GLOBAL_ROLES_AND_PROJECTS);
export const PROJECT = rancherKind<ProjectFields>('Project', true, Stage.GLOBAL_ROLES_AND_PROJECTS);
export const GLOBAL_BINDING = rancherKind<BindingFields>('GlobalRoleBinding', false, Stage.BINDINGS);
export const CLUSTER_BINDING = rancherKind<BindingFields>('ClusterRoleTemplateBinding', true, Stage.BINDINGS);
export const PROJECT_BINDING = rancherKind<BindingFields>('ProjectRoleTemplateBinding', true, Stage.BINDINGS);

export const BINDING_KINDS = [GLOBAL_BINDING, CLUSTER_BINDING, PROJECT_BINDING] as const;
export const RANCHER_KINDS: readonly Kind[] = [ROLE_TEMPLATE, GLOBAL_ROLE, PROJECT, ...BINDING_KINDS];
