import { join } from 'node:path';
import fc from 'fast-check';
import { memoized } from '../../src/model/support/collections';
import {
  clusterBinding,
  globalBinding,
  globalRole,
  project,
  projectBinding,
  rule,
  template,
} from '../support/manifests';
import { repository } from '../support/published';
import { buildFolder, idOf, Rancher, SIMULATED_TOOLS } from './simulated-tools';

const SEED = Number(process.env.REPLAY_SEED ?? 1);
const CHANGES = Number(process.env.REPLAY_CHANGES ?? 50);
const SYNC_ATTEMPTS = 11;

function randomness(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 9973 });
  let used = 0;
  const below = (count) => numbers[used++ % numbers.length] % count;
  const shuffled = (items) => items.reduce((result, item) => result.toSpliced(below(result.length + 1), 0, item), []);
  return { below, shuffled, pick: (items) => items[below(items.length || 1)] };
}

const role = (name, parents = []) =>
  template(name, {
    context: name < 'n' ? 'cluster' : 'project',
    rules: [rule('get', 'pods')],
    roleTemplateNames: parents,
  });
const START = [...'bdfhjlnprtvx'].map((name) => role(name));

/** Removes an object, with every reference to it. */
function removing(objects, gone) {
  const { name } = gone.metadata;
  const rest = (names) => names?.filter((each) => each !== name);
  return objects
    .filter((each) => each !== gone)
    .filter((each) => ![each.roleTemplateName, each.globalRoleName, each.projectName?.split(':')[1]].includes(name))
    .map((each) => ({
      ...each,
      ...(each.roleTemplateNames && { roleTemplateNames: rest(each.roleTemplateNames) }),
      ...(each.inheritedClusterRoles && { inheritedClusterRoles: rest(each.inheritedClusterRoles) }),
    }));
}

/** One edit. It may well give an invalid estate, which `publish` must then refuse. */
function edited(objects, { below, pick }) {
  const names = (test) => objects.filter(test).map(({ metadata }) => metadata.name);
  const templates = (context?) => names((each) => each.context && (context ?? each.context) === each.context);
  const some = (items) => [...new Set([pick(items), pick(items)])].filter(Boolean).slice(below(2));
  const put = (...added) => [...objects.filter((each) => !added.some((one) => idOf(one) === idOf(each))), ...added];
  const letter = () => pick([...'abcdefghijklmnopqrstuvwxyz']);
  const group = `g${below(2)}`;
  const bind = (make, kind, targets, fields) =>
    targets.includes(undefined)
      ? objects
      : put(make([kind, group, ...targets].join('-'), { ...fields, groupPrincipalName: `okta_group://${group}` }));
  const [inCluster, inProject] = [pick(templates('cluster')), pick(templates('project'))];
  const [global, team] = ['GlobalRole', 'Project'].map((kind) => pick(names((each) => each.kind === kind)));
  const child = pick(objects.filter((each) => each.roleTemplateNames?.length));
  const [first, second] = [letter(), letter()];
  const bindCluster = () => bind(clusterBinding, 'crtb', [inCluster], { roleTemplateName: inCluster });
  return pick([
    () => put(role(first, some(templates()))),
    () => put(role(first, some(templates()))),
    () => (first === second ? objects : put(role(first), role(second, [first]))),
    () => (child ? put(role(child.metadata.name), role(child.roleTemplateNames[0], [child.metadata.name])) : objects),
    () => put(globalRole(`gr${below(3)}`, { inheritedClusterRoles: some(templates('cluster')) })),
    () => put(project(`p-${below(2)}`)),
    bindCluster,
    () => bind(globalBinding, 'grb', [global], { globalRoleName: global }),
    () =>
      bind(projectBinding, 'prtb', [inProject, team], {
        roleTemplateName: inProject,
        projectName: `c-1:${team}`,
        metadata: { namespace: `c-1-${team}` },
      }),
    () => removing(objects, pick(objects)),
    () => removing(objects, pick(objects)),
    () => objects.toSpliced(below(objects.length), 1),
  ])();
}

const stateOf = (objects) =>
  Object.fromEntries([...objects].map(({ metadata, ...fields }) => [idOf({ ...fields, metadata } as any), fields]));

function simulation({ flag, start }, config = '') {
  const random = randomness(SEED);
  const repo = repository({ 'rbac.yaml': config });
  const rancher = new Rancher();
  const sync = start(rancher, random.shuffled);
  return {
    random,
    live: () => stateOf(rancher.objects.values()),
    /** Gives the checks that refuse the objects. If none does, it syncs them. */
    deliver(objects): string[] {
      const { code, stderr } = repo.publish(objects, '--for', flag, '--allow-removal');
      if (code !== 0)
        return [...stderr.matchAll(/error: .*\[([\w-]+)\]$/gm)].map(([, check]) => check).concat('refused');
      const build = memoized((stage: string) => buildFolder(join(repo.root, 'gitops', stage)));
      for (let attempt = 0; attempt < SYNC_ATTEMPTS; attempt++) sync(build);
      return [];
    },
  };
}

describe.each(SIMULATED_TOOLS)('$title', (tool) => {
  test('reaches the intended state after every random change that publish accepts', () => {
    const { random, live, deliver } = simulation(tool);
    let [current, accepted] = [START as any[], 0];
    expect(deliver(current)).toEqual([]);
    for (let step = 0; step < CHANGES; step++) {
      let next = current;
      for (let edits = 1 + random.below(4); edits > 0; edits--) next = edited(next, random);
      let refusals = deliver(next);
      if (refusals.length > 1 && refusals.slice(0, -1).every((check) => check === 'template-pruned-early')) {
        // The order of steps that the message gives.
        const kept = current.filter((each) => each.context && !(idOf(each) in stateOf(next)));
        const between = [...next, ...kept.map(({ metadata }) => role(metadata.name))];
        expect(deliver(between)).toEqual([]);
        expect(live()).toEqual(stateOf(between));
        refusals = deliver(next);
        expect(refusals).toEqual([]);
      }
      if (refusals.length > 0) continue;
      expect(live()).toEqual(stateOf(next));
      [current, accepted] = [next, accepted + 1];
    }
    expect(accepted).toBeGreaterThan(CHANGES / 3);
  });

  const auditor = (...inheritedClusterRoles) => globalRole('auditor', { inheritedClusterRoles });
  const [everywhere, here] = [
    globalBinding('all', { globalRoleName: 'auditor' }),
    clusterBinding('one', { roleTemplateName: 'b' }),
  ];
  const [a, b] = [role('a'), role('b')];
  const STALLS = [
    ['flux-new-parent', /Flux/, [b], [a, role('b', ['a'])]],
    ['flux-inheritance-reversed', /Flux/, [a, role('b', ['a'])], [b, role('a', ['b'])]],
    ['template-pruned-early', /Flux|Helm 3/, [a, b, auditor('b')], [a, auditor()]],
    ['template-pruned-early', /Flux/, [a, b, here], [a]],
    ['template-pruned-early', /Helm 3/, [a, b, role('c', ['b'])], [a]],
    ['rancher-generated-binding-replaced', /Flux|Fleet/, [a, b, auditor('b'), everywhere], [a, b, auditor('b'), here]],
  ] as const;

  test('is refused what would stall, and does stall when the check is switched off', () => {
    for (const [check, stalledTools, before, after] of STALLS) {
      const [checked, unchecked] = [simulation(tool), simulation(tool, `disabledChecks: [${check}]`)];
      for (const each of [checked, unchecked]) {
        for (const objects of [[a, b], before]) expect(each.deliver(objects)).toEqual([]);
      }
      const refusals = checked.deliver(after);
      if (refusals.length === 0) expect(checked.live()).toEqual(stateOf(after));
      if (!stalledTools.test(tool.title)) continue;
      expect(refusals).toContain(check);
      expect(unchecked.deliver(after)).toEqual([]);
      expect(unchecked.live()).not.toEqual(stateOf(after));
    }
  });
});
