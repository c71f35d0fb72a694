import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Browser, chromium } from 'playwright-core';
import { AWKWARD, awkwardManifests, shown } from '../support/awkward-names';
import { cli } from '../support/cli';
import { folderWith, ROOT, toYaml } from '../support/files';

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim() });
});
afterAll(() => browser?.close());

/** Opens the report of a folder, and records whatever a self-contained page must not do. */
async function open(folder, path) {
  const file = join(
    folderWith({ 'report.html': cli(folder, 'report', path, '--format', 'html').stdout }),
    'report.html',
  );
  const page = await browser.newPage();
  const mishaps = [];
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (message) => mishaps.push(message.text()));
  page.on('dialog', (dialog) => mishaps.push(dialog.message()));
  page.on('request', (request) => request.isNavigationRequest() || mishaps.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  const column = async (number) => [...new Set(await page.locator(`tbody td:nth-child(${number})`).allTextContents())];
  return { page, mishaps, column };
}

test('an auditor filters by subject, place and role, and sees the path of a rule', async () => {
  const { page, mishaps, column } = await open(join(ROOT, 'examples/estate'), 'output');
  expect(await page.locator('tbody tr').count()).toBe(200);
  await page.getByText('Show more').click();
  expect(await page.locator('tbody tr').count()).toBe(400);

  await page.getByLabel('Subject').fill('Payments');
  expect(await column(1)).toEqual(['group payments']);
  await page.getByLabel('Place').fill('staging');
  expect(await column(2)).toEqual(['RoleTemplate/standard-developer', 'Reader']);

  // A role in the graph selects those that inherit it too.
  await page.locator('#graph g', { hasText: 'standard-viewer' }).click();
  expect(await column(2)).toEqual(['RoleTemplate/standard-developer']);
  await page.locator('tbody summary').click();
  expect(await page.locator('li', { hasText: 'pods/log' }).textContent()).toMatch(
    /teams\.k8s\.yaml:\d+\) → RoleTemplate\/standard-developer \(.*\) → RoleTemplate\/standard-viewer/,
  );
  expect(await page.locator('#graph path').count()).toBe(3);
  expect(mishaps).toEqual([]);
});

test('names stay text', async () => {
  const { page, mishaps, column } = await open(folderWith({ 'in.yaml': toYaml(awkwardManifests()) }), 'in.yaml');
  expect((await column(1)).sort()).toEqual(AWKWARD.map((name) => `group ${shown(name)}`).sort());
  expect(await page.locator('script').count()).toBe(2);
  expect(mishaps).toEqual([]);
});
