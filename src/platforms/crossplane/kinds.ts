import type { Kind } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import type { Rule } from '../../model/rules/rule';
import { CLUSTER_BINDING, GLOBAL_BINDING, GLOBAL_ROLE, PROJECT_BINDING, ROLE_TEMPLATE } from '../rancher/kinds';

export const EXTERNAL_NAME = 'crossplane.io/external-name';
export const PAUSED = 'crossplane.io/paused';

export interface ProviderRule extends Omit<Rule, 'nonResourceURLs'> {
  readonly nonResourceUrls?: string[];
}

interface Lookup {
  readonly namespace?: string;
  readonly policy?: { readonly resolve?: string; readonly resolution?: string };
}

export interface Ref extends Lookup {
  readonly name?: string;
}

export interface Selector extends Lookup {
  readonly matchLabels?: Readonly<Record<string, string>>;
  readonly matchControllerRef?: boolean;
}

/** The fields of a binding that a Ref or a Selector can fill in. */
export type LinkKey = 'roleTemplateId' | 'globalRoleId' | 'clusterId' | 'projectId';

type Links = { readonly [Key in LinkKey]?: string } & { readonly [Key in `${LinkKey}Ref`]?: Ref } & {
  readonly [Key in `${LinkKey}Selector`]?: Selector;
};

/** `forProvider`, `initProvider` and `atProvider` of all five kinds. Each kind's schema admits only its own. */
export interface Parameters extends Links {
  readonly name?: string;
  readonly labels?: Readonly<Record<string, string>>;
  readonly annotations?: Readonly<Record<string, string>>;
  readonly description?: string;
  readonly context?: string;
  readonly rules?: readonly ProviderRule[];
  readonly externalRules?: readonly ProviderRule[];
  readonly roleTemplateIds?: readonly string[];
  readonly inheritedClusterRoles?: readonly string[];
  readonly administrative?: boolean;
  readonly defaultRole?: boolean;
  readonly external?: boolean;
  readonly hidden?: boolean;
  readonly locked?: boolean;
  readonly newUserDefault?: boolean;
  readonly userId?: string;
  readonly userPrincipalId?: string;
  readonly groupId?: string;
  readonly groupPrincipalId?: string;
}

export interface ManagedFields {
  readonly spec?: {
    readonly forProvider?: Parameters;
    readonly initProvider?: Parameters;
    readonly managementPolicies?: readonly string[];
    readonly deletionPolicy?: string;
    readonly providerConfigRef?: { readonly kind?: string; readonly name?: string };
    readonly writeConnectionSecretToRef?: object;
  };
  readonly status?: { readonly atProvider?: Parameters & { readonly id?: unknown; readonly builtin?: unknown } };
}

export type ManagedManifest = Manifest<ManagedFields>;

export interface ManagedKind extends Kind<ManagedFields> {
  /** The kind of the object that it makes in Rancher. */
  readonly native: Kind;
}

export function providerGroup(prefix: string, namespaced: boolean): string {
  return `${prefix}.rancher2.${namespaced ? 'm.' : ''}contrib.crossplane.io`;
}

export function managedGroup(native: Kind, namespaced: boolean): string {
  return providerGroup(native === PROJECT_BINDING ? 'rbac' : 'rancher', namespaced);
}

/** The default first. Only the CRDs of v1alpha1 are public, so they describe both. */
export const VERSIONS = ['v1', 'v1alpha1'];

/** The native kinds that the provider has a counterpart for. */
export const PROVIDED_KINDS: readonly Kind[] = [
  ROLE_TEMPLATE,
  GLOBAL_ROLE,
  GLOBAL_BINDING,
  CLUSTER_BINDING,
  PROJECT_BINDING,
];

/** A binding's native fields, with the provider's name for each. */
export const BINDING_FIELDS = {
  globalRoleName: 'globalRoleId',
  roleTemplateName: 'roleTemplateId',
  clusterName: 'clusterId',
  projectName: 'projectId',
  userName: 'userId',
  userPrincipalName: 'userPrincipalId',
  groupName: 'groupId',
  groupPrincipalName: 'groupPrincipalId',
} as const;

const FROZEN_IN_BINDING: Kind['frozen'] = Object.fromEntries(
  Object.values(BINDING_FIELDS).flatMap((field) =>
    ['', 'Ref', 'Selector'].map((form) => [`/spec/forProvider/${field}${form}`, 'fixed']),
  ),
);

export const MANAGED_KINDS: readonly ManagedKind[] = [true, false].flatMap((namespaced) =>
  PROVIDED_KINDS.map((native) => ({
    group: managedGroup(native, namespaced),
    kind: native.kind,
    versions: VERSIONS,
    namespaced,
    category: native.category,
    stage: native.stage,
    reads: 'whole',
    inert: [],
    frozen: native.category === 'binding' ? FROZEN_IN_BINDING : {},
    // Its view names the Rancher objects that it needs.
    references: () => [],
    schemaVersion: () => 'v1alpha1',
    native,
  })),
);

export function toProviderRule({ nonResourceURLs, ...rule }: Rule): ProviderRule {
  return { ...rule, ...(nonResourceURLs && { nonResourceUrls: nonResourceURLs }) };
}

/** Field by field, so that a misspelt one does not come along. */
export function toNativeRule({ verbs, apiGroups, resources, resourceNames, nonResourceUrls }: ProviderRule): Rule {
  return { verbs, apiGroups, resources, resourceNames, nonResourceURLs: nonResourceUrls };
}
