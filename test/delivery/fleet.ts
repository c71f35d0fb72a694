import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { folderWith } from '../support/files';
import { Clusters, crdsOf, DOWNSTREAM_ID, environmentFor, inNamespace, kubeconfigOf, programOf } from './clusters';
import { annotated, conditionOf, Tool } from './tool';

const SYSTEM = 'cattle-fleet-system';
const FLEET = '/apis/fleet.cattle.io/v1alpha1';
const REPO_LABEL = 'fleet.cattle.io/repo-name';
const STAGES = 5;

/** Fleet's CLI, its controller, and an agent for each cluster. The agents' registration and the GitRepo's job are stood in for. */
export class Fleet implements Tool {
  readonly name = 'fleet';
  private clusters: Clusters;
  private repository: string;

  async start(clusters, processes, repository) {
    Object.assign(this, { clusters, repository });
    const { local, downstream } = clusters;
    await clusters.install(crdsOf('fleet'));
    await local.apply(inNamespace(SYSTEM, 'ConfigMap', 'fleet-controller', { data: { config: '{}' } }));
    processes.run(programOf('fleetcontroller'), ['--leader-elect=false', '--disable-metrics'], {
      ...environmentFor(local),
      FLEET_HEALTHPROBE_BIND_ADDRESS: '0',
      // It needs these even with no election.
      CATTLE_ELECTION_LEASE_DURATION: '30s',
      CATTLE_ELECTION_RENEW_DEADLINE: '25s',
      CATTLE_ELECTION_RETRY_PERIOD: '10s',
    });

    for (const [server, workspace, id] of [
      [local, 'fleet-local', 'local'],
      [downstream, 'fleet-default', DOWNSTREAM_ID],
    ]) {
      const namespace = `cluster-${id}`;
      await local.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
      await local.apply({
        apiVersion: 'fleet.cattle.io/v1alpha1',
        kind: 'Cluster',
        metadata: { name: id, namespace: workspace, labels: { 'management.cattle.io/cluster-name': id } },
        status: { namespace },
      });
      const stringData = { kubeconfig: kubeconfigOf(local, namespace), clusterNamespace: workspace, clusterName: id };
      await server.apply(inNamespace(SYSTEM, 'Secret', 'fleet-agent', { stringData }));
      await server.apply(inNamespace(SYSTEM, 'ConfigMap', 'fleet-agent', { data: { config: '{}' } }));
      processes.run(programOf('fleetagent'), ['--leader-elect=false'], {
        ...environmentFor(server),
        NAMESPACE: SYSTEM,
        FLEET_AGENT_METRICS_BIND_ADDRESS: '0',
        FLEET_AGENT_PROBE_BIND_ADDRESS: '0',
      });
    }
  }

  /** As the job does: rancher/fleet, internal/cmd/controller/gitops/reconciler. */
  async announce(commit, gitRepos) {
    for (const { metadata, spec } of gitRepos) {
      const targets = JSON.stringify({ targets: spec.targets, targetRestrictions: spec.targets });
      const args = [
        'apply',
        `--namespace=${metadata.namespace}`,
        `--label=${REPO_LABEL}=${metadata.name}`,
        `--commit=${commit}`,
        `--targets-file=${join(folderWith({ targets }), 'targets')}`,
        `--keep-resources=${spec.keepResources}`,
        metadata.name,
        ...spec.paths,
      ];
      const env = { ...environmentFor(this.clusters.local), FLEET_APPLY_CONFLICT_RETRIES: '10' };
      await promisify(execFile)(programOf('fleetcli'), args, { cwd: this.repository, env });
    }
  }

  async problems(commit, gitRepos) {
    const { local } = this.clusters;
    const names = gitRepos.map(({ metadata }) => metadata.name);
    const deployments = await local.list(
      `${FLEET}/bundledeployments?labelSelector=${encodeURIComponent(`${REPO_LABEL} in (${names})`)}`,
    );
    const unhealthy = deployments.filter((each) => !isHealthy(each, commit));
    const problems = deployments.length === STAGES * names.length ? [] : ['some bundles have no deployment'];
    for (const deployment of unhealthy) {
      const { metadata, spec } = deployment;
      const messages = ['Deployed', 'Installed', 'Ready'].flatMap(
        (type) => conditionOf(deployment, type)?.message ?? [],
      );
      problems.push(`${metadata.name}: ${messages.join('; ') || 'not applied yet'}`);
      const isNext = !unhealthy.some((each) => each.metadata.name === spec.dependsOn?.[0].name);
      if (isNext && messages.length > 0) await local.merge(await local.pathOf(deployment), annotated('retry'));
    }
    return problems;
  }
}

function isHealthy({ metadata, spec, status }, commit) {
  const isCurrent =
    metadata.labels['fleet.cattle.io/commit'] === commit && spec.deploymentID === spec.stagedDeploymentID;
  // Fleet goes on calling a namespace "extra" after it has pruned it.
  const modified = (status?.modifiedStatus ?? []).filter((each) => !(each.delete && each.kind === 'Namespace'));
  return isCurrent && status?.appliedDeploymentID === spec.deploymentID && status.ready && modified.length === 0;
}
