import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { guid, mg, SUBSCRIPTION_ID } from '../support/azure';
import { listedAssignment, listedRole } from '../support/azure-listings';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';

const OTHER = guid(2);
const one = [listedAssignment(1), listedRole(), listedAssignment(3, { scope: mg('top') })];
const two = [...one, listedAssignment(2, { scope: `/subscriptions/${OTHER}` })];
const withExports = (entries, files?) => folderWith({ 'exports/az.json': JSON.stringify(entries), ...files });
const credentialsIn = (text) => [...text.matchAll(/credentialFrom: '?([\w-]+)/g)].map(([, name]) => name).sort();

test('import gives each of two subscriptions a credential, and none to a management group', () => {
  const { code, stdout, stderr } = cli(withExports(two), 'import', 'exports', '--out', '-');
  const names = [SUBSCRIPTION_ID, SUBSCRIPTION_ID, OTHER].map((id) => `aso-credential-${id}`);
  expect([code, credentialsIn(stdout)]).toEqual([0, names]);
  expect(stderr).toMatch(new RegExp(`subscription ${OTHER} in a Secret[^]*4 as constructs`));
});

test("import leaves one subscription to the namespace's credential, and says which it must be for", () => {
  const { stdout, stderr } = cli(withExports(one), 'import', 'exports', '--out', '-');
  expect(credentialsIn(stdout)).toEqual([]);
  expect(stderr).toContain(`must be for subscription ${SUBSCRIPTION_ID}`);
});

test('import takes the name of a Secret from the config', () => {
  const config = `azure: {subscriptions: {shop: {id: ${SUBSCRIPTION_ID}, credentialFrom: azure-shop}}}`;
  const { stdout, stderr } = cli(withExports(two, { 'rbac.yaml': config }), 'import', 'exports', '--out', '-');
  expect(credentialsIn(stdout)).toEqual([`aso-credential-${OTHER}`]);
  expect(stderr).toMatch(/'azure-shop'[^]*4 as constructs/);
});

test('init names the Secrets in the config, and says that they must be made', () => {
  const folder = withExports(two);
  const { code, stderr } = cli(folder, 'init', 'access', '--from', 'exports', '--package', '1.0.0');
  expect([code, stderr]).toEqual([0, expect.not.stringMatching(/raw object|warning/)]);
  expect(stderr).toContain(`subscription ${OTHER} in a Secret`);
  expect(credentialsIn(readFileSync(join(folder, 'access/rbac.yaml'), 'utf8'))).toEqual(
    [SUBSCRIPTION_ID, OTHER].map((id) => `aso-credential-${id}`),
  );
});
