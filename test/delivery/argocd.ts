import { join } from 'node:path';
import { asFlags, freePorts, HOST } from '../cluster/processes';
import { Clusters, crdsOf, DOWNSTREAM_ID, environmentFor, inNamespace, programOf } from './clusters';
import { annotated, Tool } from './tool';

const SYSTEM = 'argocd';
const PART_OF = { 'app.kubernetes.io/part-of': 'argocd' };

/** Argo CD's application controller and repo server, with Redis. It reads the Git repository itself. */
export class ArgoCd implements Tool {
  readonly name = 'argocd';
  private clusters: Clusters;

  async start(clusters, processes) {
    this.clusters = clusters;
    const { local, downstream } = clusters;
    await clusters.install(['application-crd', 'appproject-crd'].flatMap(crdsOf));
    await local.apply(inNamespace(SYSTEM, 'ConfigMap', 'argocd-cm', {}, PART_OF));
    await local.apply(
      inNamespace(SYSTEM, 'Secret', 'argocd-secret', { stringData: { 'server.secretkey': 'test' } }, PART_OF),
    );
    await local.apply({
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'AppProject',
      metadata: { name: 'default', namespace: SYSTEM },
      spec: {
        sourceRepos: ['*'],
        destinations: [{ server: '*', namespace: '*' }],
        clusterResourceWhitelist: [{ group: '*', kind: '*' }],
      },
    });
    const {
      clusters: [{ cluster }],
      users: [{ user }],
    } = JSON.parse(downstream.kubeconfig);
    const config = { bearerToken: user.token, tlsClientConfig: { caData: cluster['certificate-authority-data'] } };
    const stringData = { name: DOWNSTREAM_ID, server: cluster.server, config: JSON.stringify(config) };
    await local.apply(
      inNamespace(SYSTEM, 'Secret', 'downstream', { stringData }, { 'argocd.argoproj.io/secret-type': 'cluster' }),
    );

    const [redisPort, port, unusedPort] = await freePorts(3);
    const redis = `${HOST}:${redisPort}`;
    const home = environmentFor(local, SYSTEM);
    const env = {
      ...home,
      // The in-cluster address then means the server of KUBECONFIG.
      ARGOCD_FAKE_IN_CLUSTER: 'true',
      ARGOCD_GPG_ENABLED: 'false',
      ARGOCD_ASK_PASS_SOCK: join(home.HOME, 'ask-pass.sock'),
      ARGOCD_PLUGINSOCKFILEPATH: home.HOME,
      ARGOCD_SYNC_WAVE_DELAY: '0',
    };
    processes.run(
      programOf('redis-server'),
      ['--bind', HOST, '--port', `${redisPort}`, '--save', '', '--dir', home.HOME],
      home,
    );
    const repoServer = { redis, address: HOST, port, 'metrics-address': HOST, 'metrics-port': 0, 'disable-tls': true };
    processes.run(programOf('argocd'), ['argocd-repo-server', ...asFlags(repoServer)], env);
    const controller = {
      redis,
      'repo-server': `${HOST}:${port}`,
      'repo-server-plaintext': true,
      'commit-server': `${HOST}:${unusedPort}`,
      'metrics-port': 0,
    };
    processes.run(programOf('argocd'), ['argocd-application-controller', ...asFlags(controller)], env);
  }

  async announce(_commit, applications) {
    for (const each of applications) await this.refresh(each);
  }

  private async refresh(application) {
    const { local } = this.clusters;
    await local.merge(await local.pathOf(application), annotated('argocd.argoproj.io/refresh', 'normal'));
  }

  async problems(commit, applications) {
    const { local } = this.clusters;
    const problems = [];
    for (const each of applications) {
      const { operation, status } = (await local.send('GET', await local.pathOf(each))).body;
      const { sync, health, operationState, conditions = [] } = status ?? {};
      const isIdle = !operation && (operationState?.phase ?? 'Succeeded') === 'Succeeded';
      if (isIdle && sync?.revision === commit && sync.status === 'Synced' && health.status === 'Healthy') continue;
      const messages = [
        sync?.status,
        health?.status,
        operationState?.message,
        ...conditions.map(({ message }) => message),
      ];
      problems.push(`${each.metadata.name}: ${messages.join('; ')}`);
      if (!operation) await this.refresh(each);
    }
    return problems;
  }
}
