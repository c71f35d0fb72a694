// How AKS turns a Kubernetes request into a data action: authz/providers/azure/rbac/checkaccessreqhelper.go in
// kubeguard/guard. Each action is turned back here into the requests that it allows.
import { groupBy, once, unique } from '../../../model/support/collections';
import { DEPENDS_ON_CONDITION, doubtOf } from '../../../model/access/doubt';
import type { Estate } from '../../../model/objects/estate';
import { EVERY_REQUEST, RuleRight } from '../../../model/access/grant';
import { own } from '../../../model/support/json';
import type { Rule } from '../../../model/rules/rule';
import { mergeRules } from '../../../model/rules/rule-merge';
import { builtInResources, knownResources, stockGroups } from '../../kubernetes/resources';
import { coversActions, permittedAction } from '../arm/actions';
import { AKS } from '../objects/aks-clusters';
import { shippedOperations } from '../arm/operations';
import { beyondConditions, rightAllows } from './rights';
import type { AzureRight } from './rows';
import { opaqueScope } from '../arm/scopes';

const VERBS: Readonly<Record<string, readonly string[]>> = {
  read: ['get', 'list', 'watch'],
  write: ['create', 'update', 'patch'],
  delete: ['delete', 'deletecollection'],
};
const CUSTOM_RESOURCES = `${AKS}/customresources`;
const EXEC = 'pods/exec';
const URL_PATH = /^(apis?|healthz|livez|readyz|logs|metrics|resetMetrics|openapi|swagger-\w+|ui|version)(\/|$)/i;

const UNKNOWN_CUSTOM_RESOURCES = doubtOf(
  'unknown-rules',
  CUSTOM_RESOURCES,
  'the Azure role allows it if this is a custom resource, and its CRD is not in the input',
);

/** Any subresource but `pods/exec` has the action of its resource. */
function withSubresources(apiGroup: string, resource: string): string[] {
  const names = builtInResources()
    .inGroup(apiGroup)
    .map((each) => each.resource);
  return [resource, ...unique(names).filter((name) => name.startsWith(`${resource}/`) && name !== EXEC)];
}

/** @param path What follows the cluster's type in an action, such as `apps/deployments/read`. */
function ruleFor(path: string): Rule {
  if (path === `${EXEC}/action`) return { verbs: ['*'], apiGroups: [''], resources: [EXEC] };
  const parts = path.split('/');
  const last = parts.pop() ?? '';
  if (URL_PATH.test(path)) return { verbs: ['get'], nonResourceURLs: [`/${parts.join('/')}`] };
  const verbs = own(VERBS, last) ?? parts.splice(-1);
  const [resource, apiGroup = ''] = parts.reverse();
  return { verbs: [...verbs], apiGroups: [apiGroup], resources: withSubresources(apiGroup, resource) };
}

const builtInActions = once(() =>
  shippedOperations()
    .besides(AKS)
    .filter(({ name, planes }) => planes.includes('data') && name.toLowerCase().startsWith(`${AKS.toLowerCase()}/`))
    .filter(({ name }) => !name.toLowerCase().startsWith(CUSTOM_RESOURCES.toLowerCase()))
    .map(({ name }) => ({ action: name, rule: ruleFor(name.slice(AKS.length + 1)) })),
);

const listedResources = once(
  () =>
    new Set(builtInActions().flatMap(({ rule }) => rule.resources?.map((name) => `${rule.apiGroups}/${name}`) ?? [])),
);

/** Every resource that has no action of its own counts as a custom one, unless it is in the core group. */
function customActions(estate: Estate): { action: string; rule: Rule }[] {
  const resources = knownResources(estate).all.filter(
    ({ apiGroup, resource }) => apiGroup !== '' && !listedResources().has(`${apiGroup}/${resource}`),
  );
  return Object.entries(VERBS).flatMap(([ending, verbs]) =>
    resources.map(({ apiGroup, resource }) => ({
      action: `${CUSTOM_RESOURCES}/${ending}`,
      rule: { verbs: [...verbs], apiGroups: [apiGroup], resources: [resource] },
    })),
  );
}

export function mayActInClusters({ permission }: AzureRight): boolean {
  return permittedAction([permission], [`${AKS}/*`], 'data') !== undefined;
}

/** The Kubernetes rules that one block of an Azure role amounts to. */
export function rulesFor(estate: Estate, right: AzureRight): RuleRight[] {
  const { holder, field, trail, doubt } = right;
  const source = { holder, field, trail, doubt };
  if (coversActions([beyondConditions(right, [])], [{ dataActions: [`${AKS}/*`] }], 'data')) {
    return EVERY_REQUEST.map((rule) => ({ ...source, rule }));
  }
  const answerTo = (action: string): string => rightAllows(right, { action, plane: 'data' }, opaqueScope(''));
  const byAnswer = groupBy([...builtInActions(), ...customActions(estate)], ({ action }) => answerTo(action));
  const rulesWith = (answer: string): Rule[] => mergeRules((byAnswer.get(answer) ?? []).map(({ rule }) => rule));
  const rights: RuleRight[] = [
    ...rulesWith('yes').map((rule) => ({ ...source, rule })),
    ...rulesWith('unknown').map((rule) => ({ ...source, rule, doubt: doubt ?? DEPENDS_ON_CONDITION })),
  ];
  const verbs = Object.entries(VERBS).flatMap(([ending, each]) =>
    answerTo(`${CUSTOM_RESOURCES}/${ending}`) === 'no' ? [] : each,
  );
  if (verbs.length === 0) return rights;
  const settledGroups = [...stockGroups()];
  const rule = { verbs, apiGroups: ['*'], resources: ['*'] };
  return [...rights, { rule, settledGroups, doubt: doubt ?? UNKNOWN_CUSTOM_RESOURCES }];
}
