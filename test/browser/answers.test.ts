import { join } from 'node:path';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { cli } from '../support/cli';
import { folderWith, ROOT } from '../support/files';
import { GROUPS, PRINCIPALS, randomSide, SUBSCRIPTION } from '../support/random-estate';
import { openReport } from './report-page';

const one = (...values) => fc.constantFrom(...values);
const REQUESTS = one(
  { verb: 'get', resource: 'secrets' },
  { verb: 'delete', resource: 'secrets/a' },
  { verb: 'get', resource: 'po' },
  { verb: 'create', resource: 'pods', subresource: 'exec' },
  { verb: 'create', resource: 'deploy' },
  { verb: 'get', resource: 'nodes' },
  { verb: 'create', resource: 'namespaces' },
  { verb: 'get', resource: '/version' },
);
const ACTIONS = one(
  'Microsoft.Storage/storageAccounts/read',
  'Microsoft.Storage/storageAccounts/write',
  'Microsoft.Authorization/elevateAccess/action',
);

const FLAGS = { project: '--project', namespace: '-n', subresource: '--subresource', group1: '--as-group' };
function flagsOf(address) {
  const flags = Object.entries(FLAGS).flatMap(([key, flag]) => (address[key] ? [flag, address[key]] : []));
  const { place, indirect } = address;
  return [
    ...flags,
    ...(place ? [place.includes('/') ? '--azure-scope' : '--cluster', place] : []),
    ...(indirect ? ['--indirect'] : []),
  ];
}

/** Puts seeded questions of all three kinds to the page and to the CLI. Returns how many rows agreed. */
async function compare(folder, path, { places, scopes, subjects, count, seed }) {
  const { page, visit, tables } = await openReport(folder, path);
  const run = (...args) => cli(folder, ...args, '-f', path);
  let agreed = 0;
  const expectRows = (address, actual, expected) => {
    expect({ address, rows: actual }).toEqual({ address, rows: expected });
    agreed += expected.length;
  };

  const inCluster = fc.tuple(one(...places), REQUESTS).map(([place, request]) => ({ ...place, ...request }));
  const inAzure = fc.record({ place: one(...scopes), action: ACTIONS });
  const requests = fc.tuple(fc.oneof(inCluster, inCluster, inAzure), one(undefined, 'yes'));
  for (const [request, indirect] of fc.sample<any>(requests, { seed, numRuns: count })) {
    const address = { view: 'request', ...request, indirect };
    const words = request.action ? [request.action] : [request.verb, request.resource];
    const answer = run('who-can', ...words, ...flagsOf(address), '--format', 'json').json();
    await visit(address);
    const shown = Object.entries(await tables());
    // The CLI shortens a long Azure rule, so those paths are compared up to the rule.
    const comparable = (paths) => paths.map((each) => each.replace(/: (data )?actions .*/, ''));
    // With no place, the page has one table, in which the widest holder comes first.
    const [, anywhere] = shown.find(([name]) => name.startsWith('In any place')) ?? [];
    const inPageOrder = (holders) => anywhere.map(({ Subject }) => holders.find(({ who }) => who === Subject[0]));
    if (anywhere) expect(anywhere).toHaveLength(answer.subjects.length + answer.elsewhere.length);
    const sections = [
      [/^In any place/, anywhere && inPageOrder([...answer.subjects, ...answer.elsewhere])],
      [/^Throughout/, anywhere ? [] : answer.subjects],
      [/^Unknown/, answer.unknown],
      [/a part of that place/, anywhere ? [] : answer.elsewhere],
      [/^Others who/, answer.equivalent?.flatMap(({ subjects }) => subjects)],
      [/^With a route/, answer.indirect],
    ];
    for (const [heading, holders = []] of sections) {
      const rows = shown.filter(([name]) => heading.test(name)).flatMap(([, each]) => each);
      expectRows(
        address,
        rows.map(({ Subject, Path }) => [Subject[0], comparable(Path)]),
        holders.map(({ who, because, steps }) => [who, comparable(because ?? steps)]),
      );
    }
  }

  const anyPlace = one({}, ...places, ...scopes.map((place) => ({ place })));
  for (const [subject, place] of fc.sample<any>(fc.tuple(one(...subjects), anyPlace), { seed, numRuns: count })) {
    const address = { view: 'subject', ...subject, ...place };
    const asker = [subject.kind === 'group' ? '--as-group' : '--as', subject.name];
    const answer = run('can-i', '--list', ...asker, ...flagsOf(address), '--format', 'json').json();
    const text = run('can-i', '--list', ...asker, ...flagsOf(address)).stdout;
    await visit(address);
    const { Grants = [] } = await tables();
    expectRows(
      address,
      Grants.map((row) => [
        row.Place[0],
        row.Role[0].split(' "')[0],
        row.Binding[0].split(/ ["(]/)[0],
        row.Unknown ?? [],
      ]),
      answer.places.flatMap(({ place, grants }) =>
        grants.map(({ role, binding, unknown }) => [place, role, binding, unknown]),
      ),
    );
    const isClusterRule = (line) => !/^(unknown:|(data )?actions )/.test(line);
    const rules = [...text.matchAll(/^ {4}(.+)/gm)].map(([, line]) => line);
    expect(new Set(Grants.flatMap((row) => row.Access ?? []).filter(isClusterRule))).toEqual(
      new Set(rules.filter(isClusterRule)),
    );
  }

  const { roles } = cli(folder, 'report', path, '--format', 'json').json();
  for (const { role } of fc.sample<any>(one(...roles), { seed, numRuns: Math.ceil(count / 2) })) {
    const { code, stdout, stderr } = run('explain', role.includes('/') ? role : `RoleDefinition/${role}`);
    await visit({ view: 'role', name: role });
    if (stderr.includes('is ambiguous')) {
      expect(await page.getByRole('heading', { name: /^What .* allows/ }).count()).toBeGreaterThan(1);
      continue;
    }
    const rows = (await tables())['What it allows'] ?? [];
    const words = (line) => line.replace(/\s+/g, ' ').trim();
    const lines = stdout
      .split('\n')
      .slice(1)
      .filter((line) => !/^(Unknown|Config):/.test(line));
    expectRows(
      role,
      rows.map((row) => words(Object.values(row).flat().join(' '))),
      lines.map(words),
    );
    expect({ role, isDoubtful: (await page.getByRole('alert').count()) > 0 }).toEqual({ role, isDoubtful: code !== 0 });
  }
  return agreed;
}

test('the page answers as the CLI does on the example estate', async () => {
  const folder = join(ROOT, 'examples/estate');
  const { grants } = cli(folder, 'report', 'output', '--format', 'json').json();
  const sample = (items): any[] => fc.sample(one(...items), { seed: 1, numRuns: 4 });
  const inProjects = sample(grants.filter(({ project }) => project));
  const agreed = await compare(folder, 'output', {
    places: [
      {},
      ...inProjects.flatMap(({ cluster: place, project }) => [
        { place },
        { place, project },
        { place, namespace: 'web' },
      ]),
    ],
    scopes: sample(grants.filter(({ azureScope }) => azureScope)).map(({ azureScope }) => azureScope),
    subjects: ['platform', 'auditors', 'on-call', 'payments', 'docs'].map((name) => ({ kind: 'group', name })),
    count: 14,
    seed: 1,
  });
  expect(agreed).toBeGreaterThan(200);
});

test.each([1, 2, 3, 4, 5, 6])('the page answers as the CLI does on random estate %d', async (seed) => {
  const [{ manifests, config, existing }] = fc.sample<any>(randomSide, { seed, numRuns: 1 });
  const folder = folderWith({
    'in.yaml': manifests,
    'live.yaml': existing,
    'rbac.yaml': dump({ ...config, existing: existing.length > 0 ? ['live.yaml'] : [] }),
  });
  const agreed = await compare(folder, 'in.yaml', {
    places: [
      {},
      { place: 'local' },
      ...[{}, { project: 'p-1' }, { namespace: 'red' }, { namespace: 'other' }].map((part) => ({
        place: 'c-1',
        ...part,
      })),
    ],
    scopes: [SUBSCRIPTION, `${SUBSCRIPTION}/resourceGroups/rg`],
    subjects: [
      ...[...GROUPS, ...PRINCIPALS].map((name) => ({ kind: 'group', name })),
      { kind: 'user', name: 'u-ann' },
      { kind: 'user', name: 'u-new', group1: GROUPS[0] },
    ],
    count: 12,
    seed,
  });
  expect(agreed).toBeGreaterThan(10);
});
