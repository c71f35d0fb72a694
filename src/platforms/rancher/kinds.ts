import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { Kind, ReferredObject, partlyReadKind, referenceTo, Stage } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import type { Rule } from '../../model/rules/rule';
import { isJsonObject, pointer, valueAt } from '../../model/support/json';
import { CLUSTER_ROLE, NAMESPACE } from '../kubernetes/kinds';

export const RANCHER_GROUP = 'management.cattle.io';

export const CREATOR_ID = 'field.cattle.io/creatorId';
export const NO_CREATOR_RBAC = 'field.cattle.io/no-creator-rbac';
export const CREATOR_PRINCIPAL = 'field.cattle.io/creator-principal-name';
/** On a binding that Rancher made for a global binding. */
export const GENERATED_BY_LABEL = 'authz.management.cattle.io/grb-owner';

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

type Particulars<Fields> = Pick<Kind<Fields>, 'kind' | 'category' | 'namespaced' | 'stage' | 'frozen' | 'references'>;

/** What is frozen is in rancher/webhook 0.11, pkg/resources/management.cattle.io/v3/<kind>/validator.go. */
function rancherKind<Fields>(particulars: Particulars<Fields> & Partial<Kind<Fields>>): Kind<Fields> {
  return {
    group: RANCHER_GROUP,
    versions: ['v3'],
    reads: 'whole',
    inert: [],
    isOnlyInLocal: true,
    isBuiltIn: ({ body }) => body.builtin === true,
    ...particulars,
  };
}

function inLocal(type: Kind, name: string | undefined, namespace?: string): ReferredObject[] {
  return name === undefined ? [] : [referenceTo(type, LOCAL_CLUSTER, name, namespace)];
}

export const ROLE_TEMPLATE: Kind<TemplateFields> = rancherKind({
  kind: 'RoleTemplate',
  category: 'role',
  namespaced: false,
  stage: Stage.TEMPLATES,
  frozen: { '/builtin': 'fixed' },
  references: ({ name, body }) => [
    ...(body.roleTemplateNames ?? []).flatMap((parent) => inLocal(ROLE_TEMPLATE, parent)),
    ...(body.external ? inLocal(CLUSTER_ROLE, name) : []),
  ],
});

export const GLOBAL_ROLE = rancherKind<GlobalRoleFields>({
  kind: 'GlobalRole',
  category: 'role',
  namespaced: false,
  stage: Stage.GLOBAL_ROLES_AND_PROJECTS,
  frozen: { '/builtin': 'fixed' },
  references: ({ body }) => [
    ...(body.inheritedClusterRoles ?? []).flatMap((template) => inLocal(ROLE_TEMPLATE, template)),
    ...Object.keys(body.namespacedRules ?? {}).flatMap((namespace) => inLocal(NAMESPACE, namespace)),
  ],
});

export const PROJECT = rancherKind<ProjectFields>({
  kind: 'Project',
  category: 'place',
  namespaced: true,
  stage: Stage.GLOBAL_ROLES_AND_PROJECTS,
  frozen: {
    '/spec/clusterName': 'fixed',
    [pointer('metadata', 'annotations', CREATOR_ID)]: 'removable',
    [pointer('metadata', 'annotations', CREATOR_PRINCIPAL)]: 'removable',
    [pointer('metadata', 'annotations', NO_CREATOR_RBAC)]: 'removable',
  },
  // It lives in the namespace that has its cluster's name.
  references: ({ namespace }) => inLocal(CLUSTER, namespace),
  withoutFilledFields(content, wanted) {
    const copy = structuredClone(content);
    const quota = valueAt(copy, '/spec/resourceQuota');
    if (isJsonObject(quota)) quota.usedLimit = valueAt(wanted, '/spec/resourceQuota/usedLimit');
    return copy;
  },
  holdsWorkloads: true,
  hasCommonName: true,
});

function bindingKind(kind: string, namespaced: boolean, frozen: Kind['frozen']): Kind<BindingFields> {
  return rancherKind<BindingFields>({
    kind,
    category: 'binding',
    namespaced,
    stage: Stage.BINDINGS,
    frozen,
    references({ namespace, body }) {
      const [cluster, project] = body.projectName?.split(':') ?? [];
      return [
        ...inLocal(GLOBAL_ROLE, body.globalRoleName),
        ...inLocal(ROLE_TEMPLATE, body.roleTemplateName),
        ...inLocal(USER, body.userName),
        ...inLocal(CLUSTER, namespace),
        ...inLocal(PROJECT, project, cluster),
      ];
    },
    // Rancher fills in whichever user field is absent (observed on 2.15.0).
    withoutFilledFields(content, wanted) {
      const copy = { ...content };
      if (wanted.userName && !wanted.userPrincipalName) delete copy.userPrincipalName;
      if (wanted.userPrincipalName && !wanted.userName) delete copy.userName;
      return copy;
    },
  });
}

const SUBJECT: Kind['frozen'] = {
  '/userName': 'once',
  '/userPrincipalName': 'once',
  '/groupName': 'once',
  '/groupPrincipalName': 'once',
};

export const GLOBAL_BINDING = bindingKind('GlobalRoleBinding', false, {
  '/globalRoleName': 'fixed',
  '/userName': 'fixed',
  '/groupPrincipalName': 'fixed',
  '/userPrincipalName': 'unsafe',
});

export const CLUSTER_BINDING = bindingKind('ClusterRoleTemplateBinding', true, {
  '/roleTemplateName': 'fixed',
  '/clusterName': 'fixed',
  [pointer('metadata', 'labels', GENERATED_BY_LABEL)]: 'fixed',
  ...SUBJECT,
});

export const PROJECT_BINDING = bindingKind('ProjectRoleTemplateBinding', true, {
  '/roleTemplateName': 'fixed',
  '/projectName': 'fixed',
  '/serviceAccount': 'fixed',
  ...SUBJECT,
});

export const BINDING_KINDS = [GLOBAL_BINDING, CLUSTER_BINDING, PROJECT_BINDING] as const;
export const RANCHER_KINDS: readonly Kind[] = [ROLE_TEMPLATE, GLOBAL_ROLE, PROJECT, ...BINDING_KINDS];

export const USER = partlyReadKind({
  group: RANCHER_GROUP,
  kind: 'User',
  category: 'identity',
  namespaced: false,
  reads: ['/principalIds', '/username', '/displayName', '/enabled'],
  mayHoldSecrets: true,
  inert: ['/description', '/mustChangePassword', '/spec'],
});

export const USER_ATTRIBUTE = partlyReadKind({
  group: RANCHER_GROUP,
  kind: 'UserAttribute',
  category: 'identity',
  namespaced: false,
  reads: [
    '/GroupPrincipals/*/Items/*/metadata/name',
    '/GroupPrincipals/*/Items/*/displayName',
    '/ExtraByProvider/*/username',
    '/ExtraByProvider/*/principalid',
  ],
  inert: ['/GroupPrincipals', '/ExtraByProvider', '/UserName', '/LastRefresh', '/NeedsRefresh', '/lastLogin'],
});

export const CLUSTER = partlyReadKind({
  group: RANCHER_GROUP,
  kind: 'Cluster',
  category: 'place',
  namespaced: false,
  reads: ['/spec/displayName', '/spec/fleetWorkspaceName'],
  mayHoldSecrets: true,
  inert: ['/spec/description'],
});

export const PROVISIONING_CLUSTER = partlyReadKind({
  group: 'provisioning.cattle.io',
  kind: 'Cluster',
  category: 'place',
  namespaced: true,
  reads: ['/status/clusterName'],
  mayHoldSecrets: true,
  inert: [
    '/spec/kubernetesVersion',
    '/spec/cloudCredentialSecretName',
    '/spec/enableNetworkPolicy',
    ...['machinePools', 'machinePoolDefaults', 'upgradeStrategy', 'etcd', 'etcdSnapshotCreate', 'registries'].map(
      (field) => `/spec/rkeConfig/${field}`,
    ),
  ],
});

export const FLEET_WORKSPACE = partlyReadKind({
  group: RANCHER_GROUP,
  kind: 'FleetWorkspace',
  category: 'place',
  namespaced: false,
  reads: [],
});

export const FEATURE = partlyReadKind({
  group: RANCHER_GROUP,
  kind: 'Feature',
  category: 'data',
  namespaced: false,
  reads: ['/spec/value', '/status/default', '/status/lockedValue'],
});

/** The kinds that tell who Rancher's subjects are, where its places are, and how it is set up. */
export const INVENTORY_KINDS: readonly Kind[] = [
  USER,
  USER_ATTRIBUTE,
  CLUSTER,
  PROVISIONING_CLUSTER,
  FLEET_WORKSPACE,
  FEATURE,
];
