import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { Processes } from '../cluster/processes';
import { AS_RANCHER } from '../cluster/rancher-stand-in';
import { eventually } from '../cluster/server';
import { cli } from '../support/cli';
import { manifestsIn } from '../support/examples';
import { toYaml } from '../support/files';
import { commitAll, git } from '../support/published';
import type { Clusters } from './clusters';
import { Design, synthesize } from './program';
import type { Tool } from './tool';

/** The main script of another release's CLI, to see how its output fares. */
const OTHER_CLI = process.env.CDK8S_RBAC_DELIVERY_CLI;
const PATIENCE_SECONDS = Number(process.env.CDK8S_RBAC_DELIVERY_SECONDS ?? 240);
const DAY = 24 * 60 * 60 * 1000;

const idOf = ({ kind, metadata }) => `${kind}/${metadata.name}${metadata.namespace ? ` in ${metadata.namespace}` : ''}`;
const isRetired = ({ metadata }) => metadata?.annotations?.['cdk8s-rbac/retired'];

/** Without what is empty or false, and without what Rancher fills in. */
function essenceOf(value) {
  if (typeof value !== 'object' || Array.isArray(value)) return value?.length === 0 ? undefined : value || undefined;
  const entries = Object.entries(value ?? {})
    .filter(([key]) => !['metadata', 'status', 'usedLimit', 'userName'].includes(key))
    .map(([key, each]) => [key, essenceOf(each)])
    .filter(([, each]) => each !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** One program, its published folder in the repository, and the tool's objects for that. */
export class Deployment {
  private output = [];
  private syncObjects = [];
  /** Every object that was ever in Git. */
  private readonly known = new Map();

  constructor(
    private readonly world: { tool: Tool; clusters: Clusters; processes: Processes; repository: string },
    private readonly name: string,
  ) {}

  /** Makes the objects as Rancher's UI would, before any tool knows of them. */
  async createInRancher(design: Design) {
    const objects = synthesize(design, this.name);
    for (const object of objects) {
      const server = this.world.clusters.serverOf(object);
      const { name, namespace } = object.metadata;
      if (namespace)
        await eventually(
          namespace,
          async () => (await server.send('GET', `/api/v1/namespaces/${namespace}`)).status === 200,
        );
      const collection = await server.collectionOf(object);
      // A real webhook reads from a cache.
      await eventually(name, async () => (await server.send('POST', collection + AS_RANCHER, object)).status === 201);
    }
  }

  /** @param edit Changes the output of the program. */
  publish(design: Design, { adopt = false, edit = (object) => object } = {}) {
    const { repository, tool } = this.world;
    this.output = synthesize(design, this.name).map(edit);
    mkdirSync(join(repository, 'dist'), { recursive: true });
    writeFileSync(join(repository, 'dist/access.yaml'), toYaml(this.output));
    const flags = ['--for', tool.name, '--split', '--allow-removal', ...(adopt && !OTHER_CLI ? ['--adopt'] : [])];
    const sync = ['--sync-file', `${this.name}.yaml`, '--repo', pathToFileURL(repository).href];
    return this.run('publish', 'dist', this.name, ...flags, ...sync);
  }

  /** Publishes and commits, and waits until the tool is healthy and the live objects equal Git. */
  async deliver(design: Design, title: string, options?) {
    const { code, stderr } = this.publish(design, options);
    if (code !== 0) throw new Error(`publish refused ${title}:\n${stderr}`);
    await this.commitAndSync(title);
  }

  /** Runs the scheduled job now and some days later. */
  async clearRetiredObjects() {
    const now = Date.now();
    for (const days of [0, 9]) {
      const clock = jest.spyOn(Date, 'now').mockReturnValue(now + days * DAY);
      const run = this.run('publish', this.name, this.name, '--drop-expired');
      clock.mockRestore();
      expect(run).toMatchObject({ code: 0 });
      await this.commitAndSync(`the scheduled job after ${days} days`);
    }
    expect(this.retiredObjects()).toEqual([]);
  }

  /** Stops the tool from syncing the folder. The objects stay. */
  async stop() {
    const {
      clusters: { local },
      repository,
    } = this.world;
    for (const each of this.syncObjects) await local.send('DELETE', await local.pathOf(each));
    for (const path of [this.name, `${this.name}.yaml`])
      rmSync(join(repository, path), { recursive: true, force: true });
  }

  private run(...args) {
    const { repository } = this.world;
    if (!OTHER_CLI) return cli(repository, ...args);
    const { status, stderr } = spawnSync(process.execPath, [OTHER_CLI, ...args], { cwd: repository, encoding: 'utf8' });
    return { code: status, stderr };
  }

  private retiredObjects() {
    return manifestsIn(join(this.world.repository, this.name)).filter(isRetired);
  }

  async commitAndSync(title, { comparesObjects = true } = {}) {
    const { tool, clusters, processes, repository } = this.world;
    commitAll(repository);
    const commit = git(repository, 'rev-parse', 'HEAD');
    this.syncObjects = manifestsIn(join(repository, `${this.name}.yaml`));
    for (const each of this.syncObjects) await clusters.local.apply(each);
    await tool.announce(commit, this.syncObjects);

    const wanted = new Map([...this.retiredObjects(), ...this.output].map((each) => [idOf(each), each]));
    for (const [id, object] of wanted) this.known.set(id, object);
    const deadline = performance.now() + PATIENCE_SECONDS * 1000;
    let problems;
    do {
      await sleep(700);
      processes.expectRunning();
      problems = await tool.problems(commit, this.syncObjects);
      if (problems.length === 0 && comparesObjects) problems = await this.differencesFrom(wanted);
    } while (problems.length > 0 && performance.now() < deadline);
    expect({ title, problems }).toEqual({ title, problems: [] });
  }

  private async differencesFrom(wanted) {
    const differences = [];
    for (const [id, object] of this.known) {
      const server = this.world.clusters.serverOf(object);
      const { status, body } = await server.send('GET', await server.pathOf(object));
      if (status === 404) {
        if (wanted.has(id)) differences.push(`${id} is missing`);
      } else if (!wanted.has(id)) {
        differences.push(`${id} has left Git, and is still live`);
      } else if (object.kind !== 'Namespace' && !isDeepStrictEqual(essenceOf(body), essenceOf(object))) {
        differences.push(`${id} is live as ${JSON.stringify(essenceOf(body))}`);
      }
    }
    return differences;
  }
}
