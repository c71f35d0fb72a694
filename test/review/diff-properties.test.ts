import fc from 'fast-check';
import { mergeRules } from '../../src/model/rules/rule-merge';
import { kubernetesQuestion, withImpliedGroups } from '../support/questions';
import { matchesFor } from '../../src/review/can-i';
import { estateOf } from '../support/analysis';
import { clusterBinding, projectBinding, template } from '../support/manifests';
import { NAMESPACES, randomEstate, randomResourceRule, randomRules } from '../support/random-rbac';
import { diffJsonOf } from '../support/review';

function isAllowed(estate, subject, { cluster, namespace, project, ...request }) {
  const { access, asked } = kubernetesQuestion(estate, request as any, { cluster, namespace, project });
  return matchesFor(access, withImpliedGroups(access, [subject]), asked)[0]?.answer === 'yes';
}

// One value for each that the random rules name, and one that they do not.
const product = (axes) =>
  Object.entries<any[]>(axes).reduce(
    (all, [key, values]) => all.flatMap((each) => values.map((value) => ({ ...each, [key]: value }))),
    [{}],
  );
const REQUESTS = [
  ...product({
    verb: ['get', 'list', 'create', 'delete', 'other'],
    apiGroup: ['', 'apps', 'other'],
    resource: [
      'pods',
      'pods/log',
      'pods/*',
      'secrets',
      'deployments',
      'deployments/scale',
      'nodes',
      'other',
      'other/scale',
    ],
    resourceName: ['a', 'b', '*', undefined],
    namespace: [...NAMESPACES, undefined],
  }),
  ...product({ verb: ['get', 'post', 'other'], nonResourceURL: ['/metrics', '/metrics/x', '/mx', '/logs', '/x'] }),
];
const SUBJECTS = [
  ...['ann', ...NAMESPACES.map((namespace) => `system:serviceaccount:${namespace}:ci`)].map((name) => ({
    kind: 'user',
    name,
  })),
  ...['ann', 'devs'].map((name) => ({ kind: 'group', name })),
];

/** An estate and a small edit of it, so that many pairs differ in text and not in meaning. */
const edited = fc
  .tuple(randomEstate(), fc.nat(), randomResourceRule, fc.constantFrom('add', 'drop', 'merge'))
  .map(([before, pick, added, edit]) => {
    const index = pick % before.length;
    const change = ({ rules, ...rest }: any) => {
      if (!rules) return [];
      return [{ ...rest, rules: { add: [...rules, added], drop: rules.slice(1), merge: mergeRules(rules) }[edit] }];
    };
    return [before, before.flatMap((manifest, position) => (position === index ? change(manifest) : [manifest]))];
  });

function expectExamplesToHold(before, after) {
  const [old, current] = [estateOf(before), estateOf(after)];
  const { gained, lost } = diffJsonOf(before, after);
  for (const [entries, having, lacking] of [
    [gained, current, old],
    [lost, old, current],
  ]) {
    for (const { subjectKind, subject, example } of entries) {
      // The names of some objects, such as token secrets, cannot be known offline.
      if (JSON.stringify(example).includes('<')) continue;
      const asker = { kind: subjectKind, name: subject };
      expect({ example, answers: [having, lacking].map((estate) => isAllowed(estate, asker, example)) }).toEqual({
        example,
        answers: [true, false],
      });
    }
  }
}

test('a diff is empty exactly when no request changes its answer', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(edited, ([before, after]) => {
      const [old, current] = [estateOf(before), estateOf(after)];
      const { gained, lost, unknown } = diffJsonOf(before, after);
      const changes = (from, to) =>
        SUBJECTS.some((who) => REQUESTS.some((each) => isAllowed(to, who, each) && !isAllowed(from, who, each)));
      expect([gained.length > 0, lost.length > 0, unknown]).toEqual([changes(old, current), changes(current, old), []]);
      outcomes.add(`${gained.length > 0} ${lost.length > 0}`);
    }),
    { seed: 1, numRuns: 40 },
  );
  expect([...outcomes].sort()).toEqual(['false false', 'false true', 'true false']);
});

test('each example request is allowed on one side and denied on the other', () => {
  fc.assert(fc.property(randomEstate(), randomEstate(), expectExamplesToHold), { seed: 2, numRuns: 150 });
});

test('so is each example for Rancher bindings, in every place that they reach', () => {
  const estate = fc
    .tuple(randomRules, randomRules, fc.subarray([0, 1]), fc.subarray(['cluster-owner', 'create-ns', 'nodes-view']))
    .map(([parent, own, bound, builtIns]) => [
      template('parent', { rules: parent }),
      template('wide', { context: 'cluster', roleTemplateNames: ['parent'] }),
      template('narrow', { rules: own, roleTemplateNames: ['parent', ...builtIns] }),
      ...bound.map(
        (index) =>
          [clusterBinding('b', { roleTemplateName: 'wide' }), projectBinding('b', { roleTemplateName: 'narrow' })][
            index
          ],
      ),
    ]);
  fc.assert(fc.property(estate, estate, expectExamplesToHold), { seed: 3, numRuns: 100 });
});
