import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/cli';
import { clusterRole, globalBinding, template } from '../support/manifests';
import { commitAll, inCluster, publishedRepository, repository } from '../support/published';

// Enough templates for Fleet's kustomization to get its annotation.
const ROLES = [
  clusterRole('r'),
  ...Array.from({ length: 11 }, (_, n) => template(`t${n}`, { roleTemplateNames: n === 1 ? ['t0'] : [] })),
];
const staff = globalBinding('staff');
const downstream = inCluster('c-1', clusterRole('d'));
const review = (repo) => cli(repo.root, 'diff', '--base', 'main', 'gitops', '--fail-on-gain');
const CLEAN = { code: 0, stdout: expect.not.stringMatching(/not analysed/i) };
const NOT_ANALYSED = { code: 1, stdout: expect.stringMatching(/not analysed/i) };

describe.each(['none', 'argocd', 'flux', 'fleet'].flatMap((tool) => [`--for ${tool}`, `--for ${tool} --split`]))(
  '%s',
  (text) => {
    const flags = text.split(' ');
    const roles = flags.includes('--split') ? [...ROLES, downstream] : ROLES;

    test("publish's own files pass check, a first review and the review of a revocation", () => {
      const repo = repository();
      commitAll(repo.root);
      expect(repo.publish(roles, ...flags, '--adopt').code).toBe(0);
      expect(cli(repo.root, 'check', 'gitops', '--format', 'json').json().findings).toEqual([]);
      expect(review(repo)).toMatchObject(CLEAN);

      repo.publish([...roles, staff]);
      commitAll(repo.root);
      repo.synthesize(ROLES.slice(0, -1));
      expect(cli(repo.root, 'diff', 'gitops', 'dist', '--fail-on-gain')).toMatchObject(CLEAN);
      expect(repo.publish(undefined, '--allow-removal').code).toBe(0);
      expect(review(repo)).toMatchObject({ code: 0, stdout: expect.stringContaining('staff') });
    });
  },
);

describe('a hand edit is not analysed', () => {
  const BINDINGS = 'gitops/local/4-bindings';
  const append = (path, text) => (repo) => repo.edit(path, (old) => old + text);
  const replace = (path, from, to) => (repo) => repo.edit(path, (old) => old.replace(from, to));
  const remove = (path) => (repo) => rmSync(join(repo.root, path), { recursive: true });
  const newBundle = (options) => (repo) => {
    mkdirSync(join(repo.root, 'gitops/new'));
    repo.edit('gitops/new/fleet.yaml', () => `${options}\nhelm: { takeOwnership: true }\nkeepResources: true\n`);
  };
  const STAFF = 'globalrolebinding.management.cattle.io';

  test.each([
    ['another option', append(`${BINDINGS}/fleet.yaml`, 'paused: true\n')],
    ['another dependency', replace(`${BINDINGS}/fleet.yaml`, 'global-roles', 'missing')],
    ['another name', replace(`${BINDINGS}/fleet.yaml`, 'local-bindings', 'local-templates')],
    ['a removed fleet.yaml', remove(`${BINDINGS}/fleet.yaml`)],
    ['a removed bundle, whose objects Fleet keeps', remove(BINDINGS)],
    ['a new bundle with a chart', newBundle('name: new\nkustomize: { dir: .. }')],
    ['a new bundle under a name in use', newBundle('name: gitops-local-bindings\nkustomize: { dir: objects }')],
    [
      'another common annotation',
      append(`${BINDINGS}/objects/kustomization.yaml`, 'commonAnnotations: { helm.sh/resource-policy: keep }\n'),
    ],
    ['a remote resource', append(`${BINDINGS}/objects/kustomization.yaml`, '  - https://example.com/more.yaml\n')],
    ['an ignore file', append(`${BINDINGS}/.fleetignore`, 'kustomization.yaml\n')],
    [
      "a file moved to another cluster's folder",
      (repo) => {
        renameSync(
          join(repo.root, BINDINGS, 'objects', STAFF),
          join(repo.root, 'gitops/c-1/4-bindings/objects', STAFF),
        );
        replace(`${BINDINGS}/objects/kustomization.yaml`, /resources:[^]*/, 'resources: []')(repo);
        replace('gitops/c-1/4-bindings/objects/kustomization.yaml', '[]', `[${STAFF}/staff.yaml]`)(repo);
      },
    ],
  ])('%s', (_, edit) => {
    const repo = publishedRepository([staff, downstream], '--for', 'fleet', '--split');
    commitAll(repo.root);
    edit(repo);
    expect(review(repo)).toMatchObject(NOT_ANALYSED);
  });
});

test("deleting an emptied cluster's folder is no change", () => {
  const repo = publishedRepository([staff, downstream], '--for', 'fleet', '--split');
  repo.publish([staff], '--allow-removal');
  commitAll(repo.root);
  rmSync(join(repo.root, 'gitops/c-1'), { recursive: true });
  expect(review(repo)).toMatchObject(CLEAN);
});
