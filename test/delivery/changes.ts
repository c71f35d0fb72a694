import fc from 'fast-check';
import type { Design } from './program';

export const START: Design = {
  roles: {
    viewer: { context: 'project', reads: ['pods'] },
    developer: { context: 'project', reads: ['services'], parents: ['viewer'] },
    tester: { context: 'project', reads: ['events'], parents: ['viewer'] },
    debugger: { context: 'project', reads: ['endpoints'] },
    intern: { context: 'project', reads: ['configmaps'] },
    base: { context: 'cluster', reads: ['nodes'] },
    derived: { context: 'cluster', reads: ['events'], parents: ['base'] },
    auditor: { context: 'cluster', reads: ['namespaces'] },
    storage: { context: 'cluster', reads: ['persistentvolumes'] },
  },
  globalRoles: {
    support: { reads: ['nodes'], inherits: ['auditor'], readsIn: ['default', 'kube-public'] },
    visitor: { reads: ['namespaces'] },
  },
  teams: { shop: { pods: 40 }, depot: {} },
  grants: [
    { role: 'developer', group: 'shop', team: 'shop' },
    { role: 'tester', user: 'kim', team: 'shop' },
    { role: 'debugger', group: 'on-call', team: 'shop' },
    { role: 'intern', group: 'interns', team: 'shop' },
    { role: 'viewer', group: 'depot', team: 'depot' },
    { role: 'derived', group: 'platform' },
    { role: 'storage', group: 'platform' },
    { role: 'support', group: 'support' },
    { role: 'support', user: 'lee' },
    { role: 'visitor', group: 'visitors' },
  ],
};

function revoke(design: Design, fields) {
  design.grants = design.grants.filter((grant) => !Object.keys(fields).every((key) => grant[key] === fields[key]));
}

function removeRoles(design: Design, ...names) {
  for (const role of names) {
    delete design.roles[role];
    delete design.globalRoles[role];
    revoke(design, { role });
  }
}

/** Everyday changes to `START`. They can be made in any order, and any number at once. */
const CHANGES: Record<string, (design: Design) => unknown> = {
  'add a rule': ({ roles }) => roles.viewer.reads.push('services'),
  'remove the last rule': ({ roles }) => delete roles.tester.reads,
  'remove the last parent': ({ roles }) => delete roles.developer.parents,
  'add a role with a binding': ({ roles, grants }) => {
    roles.operator = { context: 'project', reads: ['events'], parents: ['viewer'] };
    grants.push({ role: 'operator', group: 'operators', team: 'shop' });
  },
  'remove a role with its last binding': (design) => removeRoles(design, 'debugger'),
  'remove a parent with its child': (design) => removeRoles(design, 'base', 'derived'),
  'rename a role': (design) => {
    design.roles.trainee = design.roles.intern;
    design.grants.push({ role: 'trainee', group: 'interns', team: 'shop' });
    removeRoles(design, 'intern');
  },
  'remove the last role that a global role inherits': (design) => {
    delete design.globalRoles.support.inherits;
    removeRoles(design, 'auditor');
  },
  "remove a global role's rules in one namespace": ({ globalRoles }) => globalRoles.support.readsIn.pop(),
  "remove a global role's last rule": ({ globalRoles }) => delete globalRoles.support.reads,
  'remove a global binding': (design) => revoke(design, { user: 'lee' }),
  'remove a global role with its binding': (design) => removeRoles(design, 'visitor'),
  'give a grant to another group': (design) => {
    revoke(design, { role: 'storage' });
    design.grants.push({ role: 'storage', group: 'storage' });
  },
  'raise a quota': ({ teams }) => (teams.shop.pods = 60),
  'add a team': ({ teams, grants }) => {
    teams.kiln = {};
    grants.push({ role: 'viewer', group: 'kiln', team: 'kiln' });
  },
  'remove a team': (design) => {
    delete design.teams.depot;
    revoke(design, { team: 'depot' });
  },
};

/** Every change once, in a seeded order, several to a commit. */
export function commitsFor(seed: number, changesPerCommit: number): { title: string; design: Design }[] {
  const names = Object.keys(CHANGES);
  const [order] = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed, numRuns: 1 });
  const design = structuredClone(START);
  const commits = [];
  for (let start = 0; start < order.length; start += changesPerCommit) {
    const titles = order.slice(start, start + changesPerCommit);
    for (const title of titles) CHANGES[title](design);
    commits.push({ title: titles.join(', '), design: structuredClone(design) });
  }
  return commits;
}
