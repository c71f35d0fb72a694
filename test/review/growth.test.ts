import { Session } from 'node:inspector/promises';
import { diffToJson } from '../../src/report/diff-entries';
import { findingsOf } from '../support/analysis';
import { clusterRole, clusterRoleBinding, projectBinding, roleBinding, rule } from '../support/manifests';
import { diffOf } from '../support/review';

/** How many functions of the product a job calls. Unlike time, that is the same on every run. */
async function callsOf(job) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: false });
  job();
  const { result } = await session.post('Profiler.takePreciseCoverage');
  session.disconnect();
  const functions = result.filter(({ url }) => url.includes('/src/')).flatMap((script) => script.functions);
  return functions.reduce((sum, { ranges }) => sum + ranges[0].count, 0);
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();
const refTo = (name) => ({ kind: 'ClusterRole', name });
const ci = (index) => ({ kind: 'ServiceAccount', name: 'ci', namespace: `n${index}` });

const widening = (ruleOf) => (count) => {
  const side = (verbs) =>
    times(count, (index) => [
      clusterRole(`r${index}`, { rules: [ruleOf(verbs, index)] }),
      clusterRoleBinding(`b${index}`, { roleRef: refTo(`r${index}`), subjects: [{ kind: 'Group', name: 'devs' }] }),
    ]);
  const result = diffOf(side(['get']), side(['get', 'list']));
  diffToJson(result);
  expect(result.gained).toHaveLength(count);
};

const guarding = (make, breachesEach) => (count) => {
  const forbid = { 'no-secrets': { rules: [rule('get', 'secrets')], indirect: true } };
  const findings = findingsOf(times(count, make), { guardrails: { forbid } });
  expect(findings.filter(({ effect }) => effect === 'forbidden')).toHaveLength(count * breachesEach);
};
const editIn = (index) =>
  roleBinding('b', { metadata: { namespace: `n${index}` }, roleRef: refTo('edit'), subjects: [ci(index)] });

test.each([
  ['roles of one group, by resource', widening((verbs, index) => rule(verbs, `thing${index}s`, 'example.com'))],
  ['roles of one group, by API group', widening((verbs, index) => rule(verbs, '*', `g${index}.example.com`))],
  [
    'roles of one group, by name',
    widening((verbs, index) => rule(verbs, 'pods', '', { resourceNames: [`p${index}`] })),
  ],
  [
    'accounts with edit in the cluster',
    guarding((index) => clusterRoleBinding(`b${index}`, { roleRef: refTo('edit'), subjects: [ci(index)] }), 1),
  ],
  ['accounts with edit in their namespace', guarding(editIn, 1)],
  [
    'accounts beside projects that may hold them',
    guarding(
      (index) => [
        editIn(index),
        projectBinding('b', {
          metadata: { namespace: `local-p-${index}` },
          projectName: `local:p-${index}`,
          roleTemplateName: 'workloads-manage',
        }),
      ],
      2,
    ),
  ],
])('the work grows in step with the number of %s', async (_, job) => {
  // The first run also loads the catalogs.
  job(20);
  const [few, some, many] = [await callsOf(() => job(20)), await callsOf(() => job(40)), await callsOf(() => job(140))];
  const [early, late] = [(some - few) / 20, (many - some) / 100];
  expect(early).toBeGreaterThan(0);
  expect(late / early).toBeLessThan(1.15);
});
