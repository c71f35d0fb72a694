import type { IConstruct } from 'constructs';
import { generalFinding } from '../model/findings/check';
import { own } from '../model/support/json';
import { closest, quote } from '../model/support/text';
import { formatFinding } from '../report/text';
import { UNKNOWN_PROP } from '../review/synthesis-checks';
import { CallSite } from '../synth/call-site';
import { Synthesis } from '../synth/synthesis';

/** Who takes the props. */
export interface Receiver {
  /** Any construct of the app that gets the warnings. Without it, they are only printed. */
  readonly scope?: IConstruct;
  /** The class that is being made. A subclass may pass on props of its own. */
  readonly type?: { readonly name: string };
  /** An assertion that skipped a prop could pass without testing what was meant. */
  readonly isAssertion?: boolean;
}

/** Props that would narrow a grant or a role, with what does that in this library. Keys are in lower case. */
const NARROWING: readonly (readonly [RegExp, string])[] = [
  [/^(azure)?conditions?$/, "a condition is 'condition' on a RoleAssignment, and 'azureCondition' on Grants"],
  [
    /^(expir(es?|y|ation)\w*|valid(until|for|to)|until|notafter|end(s|sat|date|time)|ttl|duration)$/,
    "an expiry is 'expires' on a binding, an assignment or Grants",
  ],
  [/^(notbefore|validfrom|start(s|sat|date|time)|eligible)$/, 'a grant starts when it is applied, so add it later'],
  [/^(namespace|label|cluster|project)?selectors?$/, 'make one grant for each place'],
  [/^(resourcenames?|resources|verbs|rules|readonly)$/, 'put that in the rules of a role, as with Resource.named()'],
  [
    /^(except|exclude[sd]?|deny|denied|not(data)?actions)$/,
    "use Rules.except(), or 'notActions' in a RoleDefinition's permissions",
  ],
];

/** Limits that other libraries name differently, with our name for each. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  quota: 'resourceQuota',
  quotas: 'resourceQuota',
  automountserviceaccounttoken: 'automountToken',
};

/** Props that choose a Rancher or a credential. Skipping a near miss would send the object to the default one. */
const ROUTING: readonly (readonly [RegExp, string])[] = [
  [/^provider/, 'providerConfigRef'],
  [/^credential/, 'credentialFrom'],
];

/** Props that would narrow the place of a grant, for the structs that lack them. */
const NARROWER_PLACE: Readonly<Record<string, RegExp>> = {
  GlobalRoleBindingProps: /^(cluster|project|namespace)(s|name|id)?$/,
  ClusterRoleTemplateBindingProps: /^(project|namespace)(s|name|id)?$/,
  ProjectRoleTemplateBindingProps: /^namespaces?$/,
  RoleTemplateProps: /^namespaces$/,
  GlobalRoleProps: /^(cluster|project|namespace)s$/,
  GrantsProps: /^(namespaces?|resourcegroups?)$/,
  RoleAssignmentProps: /^(scope|resourcegroup|resource|containers?)$/,
};

const GRANTS_ACCESS =
  /^(\w*(Binding|Role|RoleTemplate|RoleAssignment|RoleDefinition|Grants|Team)Props|TeamEnvironment|RoleBindingOptions)$/;
const QUESTIONS = ['AccessRequest', 'AccessQuestion', 'ExclusiveAccess'];

/** What to do instead, if leaving the prop out would give more access, or ask about more, than the user meant. */
function narrowingAdvice(struct: string, word: string): string | undefined {
  if (QUESTIONS.includes(struct))
    return /^(subresource|(resource)?names?)$/.test(word)
      ? 'use Resource.named() or Resource.subresource()'
      : undefined;
  if (own(NARROWER_PLACE, struct)?.test(word.replace(/^only/, ''))) return 'make the grant in that narrower place';
  return GRANTS_ACCESS.test(struct) ? NARROWING.find(([pattern]) => pattern.test(word))?.[1] : undefined;
}

/**
 * Programs often run without a type check, where an unknown prop is dropped. A misspelling or a prop that would narrow
 * access throws. Any other is a warning.
 * @param absent The struct's props that were not given.
 */
export function judgeUnknownProp(
  struct: string,
  key: string,
  absent: readonly string[],
  { scope, type, isAssertion }: Receiver,
): void {
  const fault = `${struct} has no prop ${quote(key)}`;
  const meant = closest(key, absent, key.length > 5 ? 2 : 1);
  if (meant) throw new Error(`${fault}; did you mean ${quote(meant)}?`);
  if (type !== undefined && `${type.name}Props` !== struct) return;
  const word = key.toLowerCase().replace(/[-_]/g, '');
  const routing = ROUTING.find(([pattern, name]) => pattern.test(word) && absent.includes(name));
  if (routing) throw new Error(`${fault}; did you mean ${quote(routing[1])}?`);
  const ourName = absent.find((name) => name === own(OTHER_NAMES, word));
  const advice = ourName ? `use ${quote(ourName)}` : narrowingAdvice(struct, word);
  if (advice) throw new Error(`${fault}, so it would not narrow anything; ${advice}`);
  // One question may be reused for `assertOnly`, which takes no single principal.
  if (isAssertion && key !== 'principal') throw new Error(`${fault}, so the assertion would not test it; remove it`);

  const finding = {
    ...generalFinding(UNKNOWN_PROP, `${fault}, so it has no effect; remove it`),
    ...new CallSite().position,
  };
  if (scope) Synthesis.of(scope).faults.push(() => finding);
  else process.stderr.write(`${formatFinding(finding)}\n`);
}
