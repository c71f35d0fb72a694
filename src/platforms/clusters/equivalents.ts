import type { Request } from '../../model/rules/rule';
import type { RuleRight } from '../../model/access/grant';
import { overlap } from '../../model/rules/rule-overlap';

/** Requests of the core group that give what another does. */
const EQUIVALENTS: readonly { resources: string[]; asked: string; also: string[]; reason: string }[] = [
  ...['get', 'create'].map((asked) => ({
    resources: ['pods/exec', 'pods/attach', 'pods/portforward'],
    asked,
    also: [asked === 'get' ? 'create' : 'get'],
    // A WebSocket upgrade is authorized as `get`.
    reason: 'before Kubernetes 1.35, either verb is enough',
  })),
  { resources: ['secrets'], asked: 'get', also: ['list', 'watch'], reason: 'that returns each secret in full' },
  { resources: ['secrets'], asked: 'list', also: ['watch'], reason: 'a watch starts with every secret' },
];

export function equivalentsOf(request: Request): { request: Request; reason: string }[] {
  const { verb, apiGroup, resource = '' } = request;
  const found = apiGroup
    ? []
    : EQUIVALENTS.filter(({ resources, asked }) => asked === verb && resources.includes(resource));
  return found.flatMap(({ also, reason }) => also.map((each) => ({ request: { ...request, verb: each }, reason })));
}

/** The same rights, and those that give what they do. */
export function withEquivalents(rights: readonly RuleRight[]): RuleRight[] {
  const more = rights.flatMap(({ rule }) =>
    EQUIVALENTS.flatMap(({ resources, asked, also }) =>
      overlap(rule, { verbs: [asked], apiGroups: [''], resources }).map((part) => ({ rule: { ...part, verbs: also } })),
    ),
  );
  return [...rights, ...more];
}
