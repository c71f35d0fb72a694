import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { openCrd } from '../cluster/open-crd';
import { asFlags, HOST } from '../cluster/processes';
import { Clusters, crdsOf, DOWNSTREAM_ID, environmentFor, inNamespace, programOf } from './clusters';
import { annotated, conditionOf, Tool } from './tool';

const SYSTEM = 'flux-system';
const SOURCES = 'source.toolkit.fluxcd.io';

const sourceCrd = ([kind, plural]) => openCrd(SOURCES, kind, plural);

const SOURCE_KINDS = {
  GitRepository: 'gitrepositories',
  OCIRepository: 'ocirepositories',
  Bucket: 'buckets',
  ExternalArtifact: 'externalartifacts',
};

/** Flux's kustomize-controller. Its source-controller is stood in for: each commit is served as an artifact. */
export class Flux implements Tool {
  readonly name = 'flux';
  private readonly archives = new Map();
  private readonly artifacts = createServer(({ url }, response) => response.end(this.archives.get(url))).unref();
  private clusters: Clusters;
  private repository: string;

  async start(clusters, processes, repository) {
    Object.assign(this, { clusters, repository });
    const { local, downstream } = clusters;
    await clusters.install([...crdsOf('flux'), ...Object.entries(SOURCE_KINDS).map(sourceCrd)]);
    await local.apply(
      inNamespace(SYSTEM, 'Secret', `${DOWNSTREAM_ID}-kubeconfig`, { stringData: { value: downstream.kubeconfig } }),
    );
    await once(this.artifacts.listen(0, HOST), 'listening');
    const flags = { 'metrics-addr': 0, 'health-addr': 0, 'requeue-dependency': '500ms', 'no-remote-bases': true };
    processes.run(programOf('kustomize-controller'), asFlags(flags), {
      ...environmentFor(local),
      RUNTIME_NAMESPACE: SYSTEM,
    });
  }

  async announce(commit) {
    const archive = execFileSync('git', ['archive', '--format=tar.gz', commit], { cwd: this.repository });
    const path = `/${commit}.tar.gz`;
    this.archives.set(path, archive);
    const artifact = {
      path,
      url: `http://${HOST}:${(this.artifacts.address() as any).port}${path}`,
      revision: `main@sha1:${commit}`,
      digest: `sha256:${createHash('sha256').update(archive).digest('hex')}`,
      lastUpdateTime: new Date().toISOString(),
    };
    const metadata = { name: SYSTEM, namespace: SYSTEM };
    await this.clusters.local.apply({
      apiVersion: `${SOURCES}/v1`,
      kind: 'GitRepository',
      metadata,
      status: { artifact },
    });
  }

  async problems(commit, kustomizations) {
    const { local } = this.clusters;
    const problems = [];
    for (const each of kustomizations) {
      const path = await local.pathOf(each);
      const { body } = await local.send('GET', path);
      const ready = conditionOf(body, 'Ready');
      if (ready?.status === 'True' && body.status.lastAppliedRevision?.endsWith(commit)) continue;
      problems.push(`${each.metadata.name}: ${ready?.message}`);
      if (ready?.reason.endsWith('Failed')) await local.merge(path, annotated('reconcile.fluxcd.io/requestedAt'));
    }
    return problems;
  }
}
