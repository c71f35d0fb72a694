import fc from 'fast-check';
import { ruleAllows } from '../../src/model/rules/rule';
import { azureQuestion, kubernetesQuestion, withImpliedGroups } from '../support/questions';
import { analyse } from '../../src/review/analysis';
import { matchesFor } from '../../src/review/can-i';
import { diff, mayGain } from '../../src/review/diff';
import { explain } from '../../src/review/explain';
import { whoCan } from '../../src/review/who-can';
import { asDocuments, estateOf } from '../support/analysis';
import { globalBinding, projectBinding } from '../support/manifests';
import { GROUPS, PRINCIPALS, randomEdit, randomSide, SLOT_NAMES, SUBSCRIPTION } from '../support/random-estate';

const RANK = { no: 0, unknown: 1, yes: 2 };
const ASKERS = [
  ...GROUPS.map((name) => ({ kind: 'group', name })),
  ...['u-ann', 'u-other', 'system:anonymous'].map((name) => ({ kind: 'user', name })),
];
const NAMESPACED = [
  { verb: 'get', apiGroup: '', resource: 'pods' },
  { verb: 'get', apiGroup: '', resource: 'secrets' },
  { verb: 'delete', apiGroup: '', resource: 'secrets', resourceName: 'a' },
  { verb: 'create', apiGroup: 'apps', resource: 'deployments' },
];
const PLACES = [
  ...['red', 'blue', 'green', 'other', undefined].map((namespace) => ({ cluster: 'c-1', namespace })),
  ...['p-1', 'p-2'].map((project) => ({ cluster: 'c-1', project })),
  { cluster: 'c-9', namespace: 'red' },
  { cluster: 'local' },
  { cluster: 'local', namespace: 'c-1-p-1' },
];
const QUESTIONS: any[] = [
  ...PLACES.flatMap((place) => NAMESPACED.map((request) => [request, place])),
  [{ verb: 'get', apiGroup: '', resource: 'nodes' }, { cluster: 'c-1' }],
  [{ verb: 'create', apiGroup: '', resource: 'namespaces' }, { cluster: 'c-1' }],
  [{ verb: 'get', nonResourceURL: '/version' }, { cluster: 'c-1' }],
  [{ verb: 'delete', apiGroup: 'management.cattle.io', resource: 'clusters', resourceName: 'c-1' }, {}],
  [
    { verb: 'get', apiGroup: 'provisioning.cattle.io', resource: 'clusters', resourceName: 'x' },
    { namespace: 'fleet-default' },
  ],
];
const AZURE_QUESTIONS = [
  SUBSCRIPTION,
  `${SUBSCRIPTION}/resourceGroups/rg`,
  `${SUBSCRIPTION}/resourceGroups/other`,
].flatMap((scope) => ['read', 'write'].map((verb) => [`Microsoft.Storage/storageAccounts/${verb}`, scope]));

const open = ({ manifests, config, existing }) => estateOf(manifests, config, existing);
const answerOf = ({ access, asked }, subject) =>
  matchesFor(access, withImpliedGroups(access, [subject]), asked)[0]?.answer ?? 'no';

/** A place by its IDs, whether or not this estate happens to list the project. */
function pose(estate, request, { project, ...place }) {
  const posed = kubernetesQuestion(estate, request, place);
  const isNamespaced = NAMESPACED.includes(request);
  return project && isNamespaced
    ? { ...posed, asked: { request, place: { kind: 'project', cluster: place.cluster, name: project } } }
    : posed;
}

function allAnswers(estate) {
  const answers = new Map();
  for (const [request, place] of QUESTIONS) {
    const posed = pose(estate, request, place);
    for (const asker of ASKERS) answers.set(JSON.stringify([asker.name, request, place]), answerOf(posed, asker));
  }
  for (const [action, scope] of AZURE_QUESTIONS) {
    const posed = azureQuestion(estate, action, scope);
    for (const name of PRINCIPALS) answers.set(`${name} ${action} ${scope}`, answerOf(posed, { kind: 'group', name }));
  }
  return answers;
}

test('whenever an edit moves a can-i answer towards yes, --fail-on-gain fails', () => {
  const widening = new Set();
  let passed = 0;
  fc.assert(
    fc.property(randomEdit, ({ slot, before, after }) => {
      const [old, current] = [before, after].map(open);
      const [was, is] = [old, current].map(allAnswers);
      const moved = [...is].filter(([question, answer]) => RANK[answer] > RANK[was.get(question)]);
      const sides = [
        [before, old],
        [after, current],
      ].map(([{ manifests }, { settings }]) => ({ documents: asDocuments(manifests), settings }));
      if (moved.length > 0) widening.add(slot);
      if (mayGain(diff(sides[0], sides[1]))) return;
      passed++;
      expect({ slot, moved }).toEqual({ slot, moved: [] });
    }),
    { seed: 12, numRuns: 200, endOnFailure: true },
  );
  // A gate that always failed, or edits that never widened anything, would pass the property too.
  expect(passed).toBeGreaterThan(50);
  expect(widening.size).toBeGreaterThan(SLOT_NAMES.length / 2);
});

test('who-can and forbid agree with can-i', () => {
  const answersSeen = new Set();
  const namespaces = PLACES.filter((place: any) => place.namespace && place.cluster === 'c-1');
  fc.assert(
    fc.property(
      randomSide,
      fc.constantFrom(...NAMESPACED),
      fc.constantFrom<any>(...namespaces),
      (side, request: any, place) => {
        const { verb, apiGroup, resource, resourceName } = request;
        const rules = [
          { verbs: [verb], apiGroups: [apiGroup], resources: [resource], resourceNames: [resourceName ?? 'x'] },
        ];
        const estate = open({
          ...side,
          config: { ...side.config, guardrails: { forbid: { it: { rules, places: [place] } } } },
        });
        const posed = kubernetesQuestion(estate, { ...request, resourceName: resourceName ?? 'x' }, place);
        const { subjects, unknown } = whoCan(posed.access, posed.asked, true);
        const { findings } = analyse(estate);
        for (const name of GROUPS) {
          const answer = matchesFor(posed.access, [{ kind: 'group', name }], posed.asked)[0]?.answer ?? 'no';
          const verdictBy = (isYes, isUnknown) => (isYes ? 'yes' : isUnknown ? 'unknown' : 'no');
          const lists = (holders) => holders.some(({ subject }) => subject === name);
          const reports = (id) =>
            findings.some(({ check, message }) => check === id && message.includes(`group ${name} `));
          expect(verdictBy(lists(subjects), lists(unknown))).toBe(answer);
          expect(verdictBy(reports('guardrail-forbid'), reports('guardrail-undecided'))).toBe(answer);
          answersSeen.add(answer);
        }
      },
    ),
    { seed: 13, numRuns: 150, endOnFailure: true },
  );
  expect(answersSeen.size).toBe(3);
});

test('explain agrees with can-i for a subject that holds nothing but the role', () => {
  const holder = { groupPrincipalName: 'okta_group://holder' };
  const cases: any[] = [
    [
      'RoleTemplate/child',
      projectBinding('holder', { ...holder, roleTemplateName: 'child' }),
      { cluster: 'c-1', project: 'p-1' },
      [undefined],
    ],
    [
      'GlobalRole/global',
      globalBinding('holder', { ...holder, globalRoleName: 'global' }),
      { cluster: 'local' },
      ['the local cluster'],
    ],
    [
      'GlobalRole/global',
      globalBinding('holder', { ...holder, globalRoleName: 'global' }),
      { cluster: 'c-9', namespace: 'red' },
      ['every downstream cluster', 'namespace red of every downstream cluster'],
    ],
  ];
  const answersSeen = new Set();
  fc.assert(
    fc.property(randomSide, fc.constantFrom(...cases), (side, [target, binding, place, sections]) => {
      // `explain` reads a template against the local cluster, so ClusterRoles of another are left out.
      const manifests = side.manifests.filter(({ kind }) => kind !== 'ClusterRole');
      fc.pre(manifests.some(({ kind, metadata }) => `${kind}/${metadata.name}` === target));
      const estate = open({ ...side, manifests: [...manifests, binding] });
      const { data, unknown } = explain(estate, target);
      for (const request of NAMESPACED) {
        const { access, asked } = pose(estate, request, place);
        const answer =
          matchesFor(access, [{ kind: 'group', name: holder.groupPrincipalName }], asked)[0]?.answer ?? 'no';
        const isListed = (data.rules as any[]).some(
          (rule) => sections.includes(rule.where) && ruleAllows(rule, request),
        );
        if (answer !== 'unknown') expect(isListed).toBe(answer === 'yes');
        // Otherwise the role, or its binding, will be refused.
        else if (unknown.length === 0)
          expect(analyse(estate).findings.map(({ effect }) => effect)).toContain('refused');
        answersSeen.add(answer);
      }
    }),
    { seed: 14, numRuns: 150, endOnFailure: true },
  );
  expect(answersSeen.size).toBe(3);
});
