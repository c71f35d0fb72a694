import type { RuleRight } from '../../../model/access/grant';
import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { coversValue, Rule } from '../../../model/rules/rule';
import { overlap } from '../../../model/rules/rule-overlap';
import { RANCHER_GROUP } from '../kinds';
import { PROMOTED_RESOURCES } from '../projects';

export type Rights = readonly RuleRight[];
/** Resources by group. */
type Targets = Readonly<Record<string, readonly string[]>>;

/** rancher/rancher 2.15, pkg/controllers/management/auth/crtb_handler.go and prtb_handler.go. */
export const IN_CLUSTER_NAMESPACE: Targets = {
  [RANCHER_GROUP]: [
    'clusterscans',
    'clusterregistrationtokens',
    'clusterroletemplatebindings',
    'etcdbackups',
    'nodes',
    'nodepools',
    'projects',
  ],
  'rke.cattle.io': ['etcdsnapshots'],
};
export const OPERATIONS: Targets = {
  'operation.cattle.io': ['etcdsnapshotsaves', 'etcdsnapshotrestores', 'encryptionkeyrotations'],
};
export const IN_BACKING_NAMESPACE: Targets = { [RANCHER_GROUP]: ['projectroletemplatebindings'], '': ['secrets'] };
/** pkg/controllers/management/authprovisioningv2/role.go */
export const PROVISIONING_OBJECTS: readonly Rule[] = [
  { verbs: ['*'], apiGroups: ['provisioning.cattle.io'], resources: ['clusters'] },
  { verbs: ['*'], apiGroups: ['cluster.x-k8s.io'], resources: ['machines', 'machinedeployments'] },
  { verbs: ['*'], apiGroups: ['rke-machine-config.cattle.io', 'rke-machine.cattle.io'], resources: ['*'] },
  { verbs: ['*'], apiGroups: ['rke.cattle.io'], resources: ['etcdsnapshots'] },
];

export function names(rule: Rule, apiGroup: string, resource: string): boolean {
  return coversValue(rule.apiGroups, apiGroup) && coversValue(rule.resources, resource);
}

/** The verbs of each unnamed rule, on those of the targets that it names. */
export function narrowedTo(targets: Targets, rights: Rights): RuleRight[] {
  const named = ['*', ...Object.values(targets).flat()];
  return rights
    .filter(({ rule }) => !rule.resourceNames?.length && rule.resources?.some((resource) => named.includes(resource)))
    .flatMap((right) =>
      Object.entries(targets).flatMap(([group, all]) => {
        const resources = all.filter((resource) => names(right.rule, group, resource));
        return resources.length > 0
          ? [{ ...right, rule: { verbs: right.rule.verbs, apiGroups: [group], resources } }]
          : [];
      }),
    );
}

/** The rights that make Rancher add something, certain ones in place of doubtful ones. */
export function triggers(rights: Rights, isTrigger: (rule: Rule) => boolean): RuleRight[] {
  const found = rights.filter(({ rule }) => isTrigger(rule));
  const certain = found.find(({ doubt }) => !doubt);
  return certain ? [certain] : found;
}

/** What a project binding grants cluster-wide: pkg/controllers/managementuser/rbac/prtb_handler.go. */
export function promotedFrom(rights: Rights): Rights {
  return rights
    .filter(({ rule }) => rule.resources?.some((each) => each === '*' || PROMOTED_RESOURCES.has(each)))
    .flatMap((right) =>
      [...PROMOTED_RESOURCES].flatMap(([resource, group]): RuleRight[] => {
        if (!names(right.rule, group, resource)) return [];
        const rule = {
          verbs: right.rule.verbs,
          apiGroups: [group],
          resources: [resource],
          resourceNames: right.rule.resourceNames,
        };
        if (group !== RANCHER_GROUP) return [{ ...right, rule }];
        return overlap(rule, { ...rule, resourceNames: [LOCAL_CLUSTER] }).map((onlyLocal) => ({
          ...right,
          rule: onlyLocal,
        }));
      }),
    );
}

/** Whoever may read or create registration tokens may read their secrets. */
export function tokenSecretsFrom(rights: Rights): Rights {
  const isTrigger = (rule: Rule): boolean =>
    names(rule, RANCHER_GROUP, 'clusterregistrationtokens') &&
    ['get', 'list', 'watch', 'create'].some((verb) => coversValue(rule.verbs, verb));
  const rule = { verbs: ['get'], apiGroups: [''], resources: ['secrets'] };
  return triggers(rights, isTrigger).map((right) => ({ ...right, rule }));
}
