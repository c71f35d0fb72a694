import type { PolicyRule, Rule } from '../../model/rules/rule';
import type { Risk } from '../../model/access/risk';

/** What a risky permission leads to, for guardrails that count indirect routes. */
export type Opening =
  /** The secrets of the namespace, and all that its service accounts may do. */
  | 'namespace'
  /** Any request in the cluster, or only in the namespace if the grant covers no more than that. */
  | 'everything'
  /** Any request in the cluster, even if the grant covers one namespace, because an operator acts for the holder. */
  | 'cluster'
  /** Any request in any cluster that Rancher manages. */
  | 'every cluster';

/** A risk in Kubernetes rules. */
export interface RuleRisk extends Risk {
  /** A rule has the risk if it allows any one request that these allow. */
  readonly rules: readonly PolicyRule[];
  /** The resources are cluster-scoped, so a grant in a namespace does not have the risk. */
  readonly isClusterScoped?: boolean;
  /** The resources exist only in Rancher's local cluster. */
  readonly isLocal?: boolean;
  /** The resources are not part of Kubernetes. A rule for `*` in `*` has the risk only if the input shows that product. */
  readonly addOn?: 'rancher' | 'operator';
  /** The operator reads these resources only in its own namespace, which usually has one of these names. */
  readonly operatorNamespaces?: readonly string[];
  /** Whether a rule that has the risk is narrow enough to remove most of the danger. */
  isMild?(rule: Rule): boolean;
  readonly opens?: Opening;
}

export const READ = ['get', 'list', 'watch'];
export const WRITE = ['create', 'update', 'patch'];

export function isNamed({ resourceNames }: Rule): boolean {
  return Boolean(resourceNames?.length);
}

export function on(verbs: string[], apiGroup: string, ...resources: string[]): PolicyRule {
  return { verbs, apiGroups: [apiGroup], resources };
}
