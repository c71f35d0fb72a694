import { App, Chart } from 'cdk8s';
import { Principal, rancher, Resource, Rules } from 'cdk8s-rbac';
import { loadAll } from 'js-yaml';
import { DOWNSTREAM_ID } from './clusters';

/** What the program is to define. Each role is listed after its parents. */
export interface Design {
  roles: Record<string, { context: 'cluster' | 'project'; reads?: string[]; parents?: string[] }>;
  globalRoles: Record<string, { reads?: string[]; inherits?: string[]; readsIn?: string[] }>;
  /** Each has a project, and a namespace with a service account. */
  teams: Record<string, { pods?: number }>;
  /** To a group, or else to the user. A project's role needs a team. */
  grants: { role: string; group?: string; user?: string; team?: string }[];
}

export const EMPTY: Design = { roles: {}, globalRoles: {}, teams: {}, grants: [] };

/** @param prefix Keeps apart the objects of tests that share the clusters. */
export function synthesize(design: Design, prefix: string): any[] {
  const app = new App();
  const chart = new Chart(app, 'access');
  const cluster = rancher.Cluster.fromId(DOWNSTREAM_ID);
  const rulesFor = (reads = []) => reads.map((resource) => Rules.read(Resource.custom('', resource)));

  const roles = {};
  for (const [name, { context, reads, parents = [] }] of Object.entries(design.roles)) {
    roles[name] = new rancher.RoleTemplate(chart, `${prefix}-${name}`, {
      context: context === 'cluster' ? rancher.Context.CLUSTER : rancher.Context.PROJECT,
      rules: rulesFor(reads),
      inherits: parents.map((parent) => roles[parent]),
    });
  }
  for (const [name, { reads, inherits = [], readsIn = [] }] of Object.entries(design.globalRoles)) {
    roles[name] = new rancher.GlobalRole(chart, `${prefix}-${name}`, {
      rules: rulesFor(reads),
      inheritedClusterRoles: inherits.map((parent) => roles[parent]),
      namespacedRules: Object.fromEntries(readsIn.map((namespace) => [namespace, rulesFor(['events'])])),
    });
  }
  const projects = {};
  for (const [name, { pods }] of Object.entries(design.teams)) {
    const quota = pods && { resourceQuota: { pods: `${pods}` }, namespaceDefaultResourceQuota: { pods: '10' } };
    projects[name] = new rancher.Project(chart, `${prefix}-${name}`, { cluster, ...quota });
    projects[name].addNamespace(`${prefix}-${name}`).addServiceAccount('ci');
  }
  for (const { role, group, user, team } of design.grants) {
    const principal = group ? Principal.oktaGroup(group) : Principal.oktaUser(user);
    if (team) projects[team].grant(roles[role], principal);
    else if (role in design.globalRoles) roles[role].grant(principal);
    else cluster.grant(chart, roles[role], principal);
  }
  // Empty roles draw warnings.
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    return loadAll(app.synthYaml()).filter(Boolean);
  } finally {
    write.mockRestore();
  }
}
