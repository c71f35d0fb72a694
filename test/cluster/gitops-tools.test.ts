import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { githubWorkflow } from '../../src/gitops/pipelines';
import { STAGE_FOLDERS } from '../../src/gitops/publish/layout';
import { parseManifests } from '../../src/input/parse';
import { cli } from '../support/cli';
import { EXAMPLES, outputOf } from '../support/examples';
import { folderWith, ROOT } from '../support/files';
import { clusterRole, globalBinding, template } from '../support/manifests';
import { git, identities, publishedRepository } from '../support/published';
import { exampleCrds } from '../support/upstream';
import { useApiServer } from './server';

const server = useApiServer();
beforeAll(() => server.install(exampleCrds()));

// Fleet installs a bundle as a chart with no templates, and adds the output of kustomize in a post-renderer.
const helmHome = folderWith({
  'chart/Chart.yaml': 'apiVersion: v2\nname: bundle\nversion: 0.0.0\n',
  'plugins/kustomize/plugin.yaml':
    'apiVersion: v1\nname: kustomize\nversion: 0.0.0\ntype: postrenderer/v1\nruntime: subprocess\n' +
    'runtimeConfig: { platformCommand: [{ command: "${HELM_PLUGIN_DIR}/build.sh" }] }\n',
  // Helm's plugin runner, unlike Fleet, refuses empty output.
  'plugins/kustomize/build.sh':
    '#!/bin/sh\ncat > /dev/null\nkustomize build "$1" && printf -- "---\\n{apiVersion: v1, kind: End}\\n"\n',
});
chmodSync(join(helmHome, 'plugins/kustomize/build.sh'), 0o755);

/** Both programs run offline. The kubeconfig names the test's own server, so that they can reach no other. */
function render(program, args, cwd): any[] {
  const kubeconfig = join(helmHome, 'kubeconfig');
  writeFileSync(kubeconfig, server.kubeconfig, { mode: 0o600 });
  const env = { ...process.env, KUBECONFIG: kubeconfig, HELM_PLUGINS: join(helmHome, 'plugins') };
  const text = execFileSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
  return parseManifests(program, text).map(({ json }) => json);
}

const helm = (stage) =>
  render(
    'helm',
    ['template', 'bundle', 'chart', '--post-renderer=kustomize', `--post-renderer-args=${stage}`],
    helmHome,
  ).filter(({ kind }) => kind !== 'End');

function flux(root, kustomization) {
  const file = join(folderWith({ 'sync.yaml': [kustomization] }), 'sync.yaml');
  const { metadata, spec } = kustomization;
  return render(
    'flux',
    ['build', 'kustomization', metadata.name, `--path=${spec.path}`, `--kustomization-file=${file}`, '--dry-run'],
    root,
  );
}

test('the Helm under test is Helm 4', () => {
  expect(execFileSync('helm', ['version', '--short'], { encoding: 'utf8' })).toMatch(/^v?4\./);
});

describe.each(EXAMPLES)('the example %s, split', (example) => {
  function publish(tool) {
    const root = folderWith();
    const source = join(ROOT, 'examples', example, 'output');
    // Without --adopt, a first parent and its child are refused for Flux.
    const run = cli(root, 'publish', source, 'deploy', '--split', '--for', tool, '--adopt');
    expect(run.code).toBe(0);
    return { root, syncObjects: loadAll(run.stdout) as any[] };
  }

  async function expectWholeAndAdmitted(rendered) {
    expect(identities(rendered)).toEqual(identities(outputOf(example)));
    expect(await server.refusalsOf(rendered)).toEqual([]);
  }

  test('is rendered by Helm, bundle by bundle, and admitted', async () => {
    const { root, syncObjects } = publish('fleet');
    const folders = syncObjects.map(({ spec }) => join(root, spec.paths[0]));
    for (const folder of folders) expect(readdirSync(folder)).toEqual(STAGE_FOLDERS);
    await expectWholeAndAdmitted(
      folders.flatMap((folder) => STAGE_FOLDERS.flatMap((stage) => helm(join(folder, stage, 'objects')))),
    );
  });

  test('is built by Flux, stage by stage, and admitted', async () => {
    const { root, syncObjects } = publish('flux');
    await expectWholeAndAdmitted(syncObjects.flatMap((each) => flux(root, each)));
  });
});

test('Helm 4 keeps parents before children only with the annotation that publish adds', () => {
  const chain = Array.from({ length: 14 }, (_, n) =>
    template(`t${n}`, n > 0 ? { roleTemplateNames: [`t${n - 1}`] } : {}),
  );
  const repo = publishedRepository(chain, '--for', 'fleet');
  const rendered = () => helm(join(repo.root, 'gitops/2-templates/objects'));
  const names = (manifests) => manifests.map(({ metadata }) => metadata.name);
  expect(rendered()).toEqual(chain);
  repo.edit('gitops/2-templates/objects/kustomization.yaml', (text) => text.replace(/^commonAnnotations:\n.*\n/m, ''));
  expect(names(rendered())).not.toEqual(names(chain));
});

test('both tools pass on text that looks like a template or like another type', () => {
  const texts = [
    '{{ .Values.x }}',
    '{{',
    '$HOME',
    '${HOME}',
    'yes',
    'on',
    '1e3',
    '0o17',
    '012',
    '~',
    '',
    'a\n---\nb\n',
    '2027-01-31',
    '<<',
  ];
  const data = Object.fromEntries(texts.map((text, index) => [`key${index}`, text]));
  const objects = [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c', namespace: 'default' }, data }];
  const forFleet = publishedRepository(objects, '--for', 'fleet');
  expect(helm(join(forFleet.root, 'gitops/1-foundations/objects'))).toEqual(objects);
  const forFlux = publishedRepository(objects, '--for', 'flux');
  const [foundations] = loadAll(forFlux.publish(undefined).stdout);
  expect(flux(forFlux.root, foundations)).toMatchObject(objects);
});

test('Helm renders a stage that is packed into one file', () => {
  const bindings = Array.from({ length: 2500 }, (_, n) =>
    globalBinding(`b${n}`, { groupPrincipalName: `okta_group://${n}` }),
  );
  const repo = publishedRepository(bindings, '--for', 'fleet');
  expect(repo.files()).toHaveProperty(['4-bindings/objects/objects.yaml']);
  expect(identities(helm(join(repo.root, 'gitops/4-bindings/objects')))).toEqual(identities(bindings));
});

test('Flux builds an object whose name it would ignore as a file name', () => {
  const repo = publishedRepository([clusterRole('cloudbuild')], '--for', 'flux');
  const [foundations] = loadAll(repo.publish(undefined).stdout);
  expect(flux(repo.root, foundations)).toMatchObject([{ metadata: { name: 'cloudbuild' } }]);
});

test.each([{}, { tool: 'fleet', split: true, test: true }] as const)(
  'actionlint passes the workflow for %j',
  (options) => {
    const root = folderWith({ '.github/workflows/access.yml': githubWorkflow(options) });
    git(root, 'init');
    expect(spawnSync('actionlint', { cwd: root, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  },
);
