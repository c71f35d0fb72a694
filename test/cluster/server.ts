import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { load } from 'js-yaml';
import { folderWith } from '../support/files';
import { asFlags, freePorts, HOST, Processes } from './processes';

export async function eventually(what, isDone) {
  for (let attempt = 0; attempt < 1200; attempt++) {
    if (await isDone()) return;
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** A real etcd and kube-apiserver on loopback, with no controllers. */
export class ApiServer {
  private token: string = randomUUID();
  private readonly processes = new Processes();
  private readonly discovery = new Map();
  private readonly namespaces = new Set();
  private agent;
  private url;
  private folder;
  private certificate;

  async start() {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const folder = folderWith({
      'tokens.csv': `${this.token},admin,1,system:masters\n`,
      'account.key': privateKey.export({ type: 'pkcs1', format: 'pem' }),
    });
    this.folder = folder;
    const [client, peer, port] = await freePorts(3);
    this.url = `https://${HOST}:${port}`;
    this.processes.run(
      'etcd',
      asFlags({
        'data-dir': join(folder, 'etcd'),
        'listen-client-urls': `http://${HOST}:${client}`,
        'advertise-client-urls': `http://${HOST}:${client}`,
        'listen-peer-urls': `http://${HOST}:${peer}`,
        'unsafe-no-fsync': true,
      }),
    );
    this.processes.run(
      'kube-apiserver',
      asFlags({
        'etcd-servers': `http://${HOST}:${client}`,
        'cert-dir': folder,
        'bind-address': HOST,
        'advertise-address': HOST,
        'secure-port': port,
        'token-auth-file': join(folder, 'tokens.csv'),
        'service-account-key-file': join(folder, 'account.key'),
        'service-account-signing-key-file': join(folder, 'account.key'),
        'service-account-issuer': `https://${HOST}`,
        'authorization-mode': 'RBAC',
        'endpoint-reconciler-type': 'none',
      }),
    );
    const certificate = join(folder, 'apiserver.crt');
    await eventually('the API server', async () => {
      this.processes.expectRunning();
      if (!existsSync(certificate)) return false;
      this.certificate = readFileSync(certificate);
      this.agent = new Agent({ ca: this.certificate, keepAlive: true, maxSockets: 8 });
      return (await this.send('GET', '/readyz').catch(() => undefined))?.status === 200;
    });
  }

  /** Uses a server that runs already, in place of starting one. Its kubeconfig holds a token and a certificate authority. */
  connect(kubeconfigFile) {
    const { clusters, users } = load(readFileSync(kubeconfigFile, 'utf8')) as any;
    const [{ cluster }, { user }] = [clusters[0], users[0]];
    if (clusters.length > 1 || !user.token || !cluster['certificate-authority-data'])
      throw new Error(`${kubeconfigFile} must name one cluster, with certificate-authority-data and a token`);
    this.url = cluster.server;
    this.token = user.token;
    this.certificate = Buffer.from(cluster['certificate-authority-data'], 'base64');
    this.agent = new Agent({ ca: this.certificate, keepAlive: true, maxSockets: 8 });
  }

  async stop() {
    this.agent?.destroy();
    await this.processes.stop();
  }

  /** For other clients. It names this server alone. */
  get kubeconfig() {
    const cluster = {
      server: this.url,
      'certificate-authority-data': this.certificate.toString('base64'),
    };
    return JSON.stringify({
      apiVersion: 'v1',
      kind: 'Config',
      clusters: [{ name: 'test', cluster }],
      users: [{ name: 'test', user: { token: this.token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
      'current-context': 'test',
    });
  }

  /** A certificate for the loopback address with its key, which a webhook can serve too. */
  get tls() {
    return { cert: this.certificate, key: readFileSync(join(this.folder, 'apiserver.key')) };
  }

  /** Starts the controllers that delete the dependents of an object and the contents of a namespace. Install CRDs first. */
  collectGarbage() {
    const kubeconfig = join(folderWith({ kubeconfig: this.kubeconfig }), 'kubeconfig');
    const flags = { kubeconfig, controllers: 'garbagecollector,namespace', 'secure-port': 0, 'leader-elect': false };
    this.processes.run(
      'kube-controller-manager',
      asFlags({ ...flags, 'kube-api-qps': 500, 'kube-api-burst': 500 }),
      {},
    );
  }

  send(method, path, body?, contentType = 'application/json'): Promise<{ status: number; body: any }> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': contentType };
    return new Promise((resolve, reject) => {
      request(this.url, { agent: this.agent, method, path, headers }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, body: text.startsWith('{') ? JSON.parse(text) : text });
      })
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }

  /** The URL of the collection that a manifest belongs to. Its namespace is created if need be. */
  async collectionOf({ apiVersion, kind, metadata }: any, { createsNamespace = true } = {}) {
    const base = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
    const find = () => this.discovery.get(base)?.find((each) => each.kind === kind && !each.name.includes('/'));
    if (!find()) this.discovery.set(base, (await this.send('GET', base)).body.resources);
    const resource = find();
    if (!resource) throw new Error(`the server does not serve ${apiVersion} ${kind}`);
    if (!resource.namespaced) return `${base}/${resource.name}`;
    const name = metadata?.namespace ?? 'default';
    if (createsNamespace && !this.namespaces.has(name)) {
      await this.send('POST', '/api/v1/namespaces', { metadata: { name } });
      this.namespaces.add(name);
    }
    return `${base}/namespaces/${name}/${resource.name}`;
  }

  /** Creates an object under strict field validation. Gives the server's message if it refuses. */
  async refusalOf(manifest, { dryRun = true } = {}): Promise<string | undefined> {
    const path = `${await this.collectionOf(manifest)}?fieldValidation=Strict${dryRun ? '&dryRun=All' : ''}`;
    const { status, body } = await this.send('POST', path, manifest);
    return status < 300 ? undefined : `${manifest.kind}/${manifest.metadata?.name}: ${body.message ?? body}`;
  }

  /** The messages for those of the manifests that a dry run refuses. */
  async refusalsOf(manifests) {
    const refusals = [];
    for (const manifest of manifests) refusals.push(await this.refusalOf(manifest));
    // `collectionOf` may have made that namespace. The server says so only after it has admitted the object.
    return refusals.filter((each) => each && !/^Namespace\/.* already exists$/.test(each));
  }

  async pathOf(manifest) {
    return `${await this.collectionOf(manifest, { createsNamespace: false })}/${manifest.metadata.name}`;
  }

  /** Creates or updates an object, and then its status if it has one. */
  async apply(manifest) {
    const path = `${await this.collectionOf(manifest)}/${manifest.metadata.name}`;
    for (const part of manifest.status ? ['', '/status'] : ['']) {
      const query = '?fieldManager=test&force=true';
      const { status, body } = await this.send('PATCH', path + part + query, manifest, 'application/apply-patch+yaml');
      if (status >= 300) throw new Error(`${path}: ${body.message}`);
    }
  }

  async list(path) {
    return (await this.send('GET', path)).body.items ?? [];
  }

  merge(path, patch) {
    return this.send('PATCH', path, patch, 'application/merge-patch+json');
  }

  async create(manifest) {
    const refusal = await this.refusalOf(manifest, { dryRun: false });
    if (refusal) throw new Error(refusal);
  }

  /** Installs CRDs, by default without their conversion webhooks, and waits until every version is served. */
  async install(crds, conversion: object = { strategy: 'None' }) {
    for (const crd of crds) await this.create({ ...crd, spec: { ...crd.spec, conversion } });
    for (const { spec } of crds) {
      for (const { name } of spec.versions.filter(({ served }) => served)) {
        await eventually(`${spec.names.kind} ${name}`, async () => {
          const { body } = await this.send('GET', `/apis/${spec.group}/${name}`);
          return body.resources?.some(({ kind }) => kind === spec.names.kind);
        });
      }
    }
  }
}

/** A server for the tests of one file. */
export function useApiServer() {
  const server = new ApiServer();
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  return server;
}
