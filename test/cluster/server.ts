import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderWith } from '../support/files';

const HOST = '127.0.0.1';

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as any).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export async function eventually(what, isDone) {
  for (let attempt = 0; attempt < 1200; attempt++) {
    if (await isDone()) return;
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** A real etcd and kube-apiserver on loopback, with no controllers. */
export class ApiServer {
  private readonly token = randomUUID();
  private readonly processes = [];
  private readonly discovery = new Map();
  private readonly namespaces = new Set();
  private agent;
  private port;
  private failure;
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
    this.port = port;
    this.run('etcd', {
      'data-dir': join(folder, 'etcd'),
      'listen-client-urls': `http://${HOST}:${client}`,
      'advertise-client-urls': `http://${HOST}:${client}`,
      'listen-peer-urls': `http://${HOST}:${peer}`,
      'unsafe-no-fsync': true,
    });
    this.run('kube-apiserver', {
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
    });
    const certificate = join(folder, 'apiserver.crt');
    await eventually('the API server', async () => {
      if (this.failure) throw new Error(this.failure);
      if (!existsSync(certificate)) return false;
      this.certificate = readFileSync(certificate);
      this.agent = new Agent({ ca: this.certificate, keepAlive: true, maxSockets: 8 });
      return (await this.send('GET', '/readyz').catch(() => undefined))?.status === 200;
    });
  }

  async stop() {
    this.agent?.destroy();
    const running = this.processes.filter((child) => child.pid && child.exitCode === null);
    await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
  }

  /** For other clients. It names this server alone. */
  get kubeconfig() {
    const cluster = {
      server: `https://${HOST}:${this.port}`,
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

  private run(program, flags) {
    const assets = process.env.KUBEBUILDER_ASSETS;
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    const child = spawn(assets ? join(assets, program) : program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    child.stderr.on('data', (chunk) => (log = (log + chunk).slice(-2000)));
    child.on('error', () => (this.failure = `${program} is not on PATH or in KUBEBUILDER_ASSETS`));
    child.on('exit', () => (this.failure ??= `${program} stopped:\n${log}`));
    this.processes.push(child);
  }

  send(method, path, body?, contentType = 'application/json'): Promise<{ status: number; body: any }> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': contentType };
    return new Promise((resolve, reject) => {
      request({ host: HOST, port: this.port, agent: this.agent, method, path, headers }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, body: text.startsWith('{') ? JSON.parse(text) : text });
      })
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }

  /** The URL of the collection that a manifest belongs to. Its namespace is created if need be. */
  async collectionOf({ apiVersion, kind, metadata }: any) {
    const base = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
    const find = () => this.discovery.get(base)?.find((each) => each.kind === kind && !each.name.includes('/'));
    if (!find()) this.discovery.set(base, (await this.send('GET', base)).body.resources);
    const resource = find();
    if (!resource) throw new Error(`the server does not serve ${apiVersion} ${kind}`);
    if (!resource.namespaced) return `${base}/${resource.name}`;
    const name = metadata?.namespace ?? 'default';
    if (!this.namespaces.has(name)) await this.send('POST', '/api/v1/namespaces', { metadata: { name } });
    this.namespaces.add(name);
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
