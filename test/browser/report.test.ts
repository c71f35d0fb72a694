import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { AWKWARD, awkwardManifests, shown } from '../support/awkward-names';
import { assignment, BLOB_READER, BLOBS, CONTAINER_NAME, definition, RG, roleId, roleObject } from '../support/azure';
import { cli } from '../support/cli';
import { folderWith, ROOT } from '../support/files';
import { project, projectBinding, rule, template } from '../support/manifests';
import { openReport } from './report-page';

const openExample = (options?) => openReport(join(ROOT, 'examples/estate'), 'output', options);
const openWith = (manifests, options?) => openReport(folderWith({ 'in.yaml': manifests }), 'in.yaml', options);
const subjectsOf = (rows) => rows.map(({ Subject }) => Subject[0]);

test('a request counts wildcards and enclosing places, and no cluster of a similar name', async () => {
  const { page, navigate, tables } = await openExample();
  await navigate(() => page.getByRole('link', { name: 'Who can' }).click());
  await page.getByLabel('Place').selectOption({ label: 'Cluster prod-eu' });
  await page.getByLabel('Verb').fill('get');
  await page.getByLabel('Resource', { exact: true }).fill(' secrets ');
  await navigate(() => page.keyboard.press('Enter'));
  const answer = await tables();
  expect(subjectsOf(answer['Throughout cluster prod-eu'])).toEqual(['group platform']);
  expect(subjectsOf(answer['Only in a part of that place'])).toContain('group on-call');
  expect(JSON.stringify(answer)).not.toContain('prod-eu-regulated');
});

// A list forgets the letters typed so far when it is replaced or loses the focus. It also does after a pause, so only one is typed.
test('typing in the list of places leaves that list in place, and keeps the request', async () => {
  const { page, visit } = await openExample();
  await visit({ view: 'request', verb: 'get', resource: 'secrets' });
  const list = await page.getByLabel('Place', { exact: true }).elementHandle();
  await list.focus();
  await list.evaluate((node) => node.addEventListener('blur', () => node.setAttribute('data-left', '')));
  await page.keyboard.type('C');
  expect(await list.evaluate((node) => [node === document.activeElement, node.hasAttribute('data-left')])).toEqual([
    true,
    false,
  ]);
  expect([await page.getByLabel('Verb').inputValue(), await page.getByLabel('Project').count()]).toEqual(['get', 1]);
});

test('on a phone, the answer is on the screen', async () => {
  const { page, visit } = await openExample({ viewport: { width: 320, height: 600 } });
  await visit({ view: 'request', place: 'prod-eu', verb: 'get', resource: 'secrets' });
  expect(Math.abs((await page.locator('#answer').boundingBox()).y)).toBeLessThan(100);
});

test('on paper, no word breaks and no table is wider than the page', async () => {
  const { page, visit } = await openExample({ viewport: { width: 980, height: 600 } });
  await page.emulateMedia({ media: 'print' });
  for (const address of [
    { view: 'grants' },
    { view: 'owner', name: 'orders' },
    { view: 'subject', kind: 'group', name: 'on-call' },
  ]) {
    await visit(address);
    const { width, broken } = await page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector('#answer'), NodeFilter.SHOW_TEXT);
      const words = [];
      while (walker.nextNode()) {
        for (const { 0: word, index } of walker.currentNode.textContent.matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + word.length);
          if (range.getClientRects().length > 1) words.push(word);
        }
      }
      return { width: document.documentElement.scrollWidth, broken: words };
    });
    expect([address, width, broken]).toEqual([address, 980, []]);
  }
});

test('an Azure request counts the actions that a role excludes', async () => {
  const { page, navigate, visit, tables } = await openExample();
  await visit({ view: 'request' });
  await page.getByLabel('Place').selectOption({ label: 'Azure subscription dev' });
  const ask = async (action) => {
    await page.getByLabel('Action').fill(action);
    await navigate(() => page.getByRole('button', { name: 'Ask' }).click());
    return Object.values(await tables()).flat();
  };
  expect((await ask('Microsoft.Compute/virtualMachines/write')).length).toBeGreaterThanOrEqual(40);
  expect(await ask('Microsoft.Authorization/elevateAccess/action')).toEqual([]);
  expect(await page.getByText('Nobody in this report').count()).toBe(1);
});

test('a question that cannot be answered says why, and keeps what was typed', async () => {
  const { page, visit } = await openExample();
  await visit({ view: 'request', place: 'prod-euu', verb: 'get', resource: 'pods' });
  expect(await page.getByRole('alert').textContent()).toContain("did you mean 'prod-eu'");
  expect(await page.getByLabel('Place').inputValue()).toBe('prod-euu');
  await visit({ view: 'constructor' });
  expect(await page.locator('h1').textContent()).toBe('Overview');
});

test('every view says that a file was left out', async () => {
  const { page, visit } = await openReport(
    folderWith({ 'in.yaml': [projectBinding('b')], 'values.yaml': 'a: [' }),
    '.',
  );
  await visit({ view: 'subjects' });
  expect(await page.getByRole('alert').first().textContent()).toContain('values.yaml');
});

test('every action and condition is shown', async () => {
  const actions = Array.from({ length: 12 }, (_, index) => `Microsoft.Compute/type${index}/read`);
  const condition = `((!(ActionMatches{'${BLOBS}/read'})) OR (${CONTAINER_NAME} StringEquals 'invoices'))`;
  const { page, visit } = await openWith([
    definition('many', { permissions: [{ actions }] }),
    assignment('custom', { roleDefinitionReference: roleObject('many') }),
    assignment('limited', { roleDefinitionReference: roleId(BLOB_READER), condition, conditionVersion: '2.0' }),
  ]);
  const textAt = (address) => visit(address).then(() => page.locator('#answer').innerText());
  expect(await textAt({ view: 'request', place: RG, action: actions[0] })).toContain(actions.join(', '));
  expect(await textAt({ view: 'request', place: RG, action: `${BLOBS}/read` })).toContain("'invoices'");
  expect(await textAt({ view: 'grants' })).toMatch(/type11\/read[^]*'invoices'/);
  expect(await textAt({ view: 'role', name: 'Storage Blob Data Reader' })).toContain("'invoices'");
});

test('the hashed backing namespace of a project with a long name is the one that the CLI works out', async () => {
  const name = 'p'.repeat(62);
  const folder = folderWith({
    'in.yaml': [project(name, { metadata: { annotations: { 'field.cattle.io/creatorId': 'u-ann' } } })],
  });
  const places = cli(folder, 'report', 'in.yaml', '--format', 'json')
    .json()
    .grants.map(({ place }) => place);
  expect(places.join()).toMatch(/namespace c-1-p+-[0-9a-f]{5} /);
  const { visit, tables } = await openReport(folder, 'in.yaml');
  await visit({ view: 'grants' });
  expect((await tables()).Grants.map(({ Place }) => Place[0])).toEqual(places);
});

test('a view survives Back and a reload, and can be reached by keyboard', async () => {
  const { page, navigate, visit } = await openExample();
  await visit({ view: 'subject', kind: 'group', name: 'on-call' });
  await page.getByRole('button', { name: /^Show (the other|500 more)/ }).press('Enter');
  const rows = await page.locator('tbody tr').count();
  expect(rows).toBeGreaterThan(50);
  await page.keyboard.press('Tab');
  const scrollY = await page.evaluate(() => window.scrollY);
  await navigate(() => page.keyboard.press('Enter'));
  expect(await page.locator('h1:focus').textContent()).toMatch(/^RoleTemplate\//);

  await navigate(() => page.goBack());
  expect(await page.locator('tbody tr').count()).toBe(rows);
  expect(await page.evaluate(() => window.scrollY)).toBe(scrollY);
  await navigate(() => page.reload());
  expect(await page.locator('h1').textContent()).toBe('Access of group on-call');
});

test('a view is printed and saved whole, though the screen shows its first rows', async () => {
  const { page, visit } = await openExample();
  const { grants } = cli(join(ROOT, 'examples/estate'), 'report', 'output', '--format', 'json').json();
  await visit({ view: 'grants' });
  expect(await page.locator('tbody tr').count()).toBe(50);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save as CSV').click()]);
  expect(download.suggestedFilename()).toBe('all-grants.csv');
  expect(
    readFileSync(await download.path(), 'utf8')
      .trimEnd()
      .split('\r\n'),
  ).toHaveLength(grants.length + ['headings', 'question', 'note'].length);

  await visit({ view: 'role', name: 'Reader' });
  await page.evaluate(() =>
    addEventListener(
      'beforeprint',
      () =>
        (document.body.dataset.printed = String(
          document.querySelectorAll('[aria-label="Who holds it"] tbody tr').length,
        )),
    ),
  );
  await page.pdf();
  const holders = grants.filter(({ role }) => role === 'Reader').length;
  expect(holders).toBeGreaterThan(50);
  expect(await page.locator('body').getAttribute('data-printed')).toBe(String(holders));
});

test('no view is wider than a phone', async () => {
  const { page, visit } = await openExample({ viewport: { width: 320, height: 600 } });
  for (const address of [
    ...['overview', 'owners', 'subjects', 'roles', 'risks', 'grants'].map((view) => ({ view })),
    { view: 'request', place: 'local', verb: 'get', resource: 'secrets' },
    { view: 'subject', kind: 'group', name: 'payments' },
    { view: 'role', name: 'Contributor' },
    { view: 'owner', name: 'orders' },
  ]) {
    await visit(address);
    expect([address, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([address, 320]);
  }
});

test.each([1300, 320])('at a width of %d, no line of the graph passes behind a role', async (width) => {
  const names = Array.from({ length: 24 }, (_, index) => `t${index}${'-long'.repeat(index % 9)}`);
  const parents = fc.sample(fc.subarray(names, { minLength: 1, maxLength: 2 }), { seed: 3, numRuns: names.length });
  const chain = ['a', 'b', 'c'].map((name, index, all) => template(name, { roleTemplateNames: all.slice(index + 1) }));
  const tangle = names.map((name, index) =>
    template(name, { roleTemplateNames: parents[index].filter((each) => each !== name) }),
  );
  const { page, visit } = await openWith([...tangle, ...chain], { viewport: { width, height: 600 } });
  await visit({ view: 'roles' });
  const { lines, crossings, overflows } = await page.evaluate(() => {
    const found = { lines: 0, crossings: 0, overflows: 0 };
    for (const drawing of document.querySelectorAll('svg')) {
      const boxes = [...drawing.querySelectorAll('rect')].map((rect) => rect.getBBox());
      for (const path of drawing.querySelectorAll('path')) {
        found.lines++;
        for (let at = 2; at < path.getTotalLength() - 2; at += 6) {
          const { x, y } = path.getPointAtLength(at);
          if (boxes.some((box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height))
            found.crossings++;
        }
      }
      for (const link of drawing.querySelectorAll<any>('a'))
        if (link.getBBox().width > link.querySelector('rect').getBBox().width + 0.5) found.overflows++;
    }
    return found;
  });
  expect(lines).toBe([...tangle, ...chain].flatMap((each) => each.roleTemplateNames).length);
  expect({ crossings, overflows }).toEqual({ crossings: 0, overflows: 0 });
});

test('a role in the graph leads to its rules and to those who hold it by inheritance', async () => {
  const { page, navigate, visit, tables } = await openWith([
    template('parent', { rules: [rule('get', 'pods')] }),
    template('child', { roleTemplateNames: ['parent'] }),
    projectBinding('b', { roleTemplateName: 'child', groupPrincipalName: 'okta_group://a' }),
    projectBinding('c', { groupPrincipalName: 'okta_group://others' }),
  ]);
  await visit({ view: 'roles' });
  await navigate(() => page.locator('svg a[aria-label="RoleTemplate/parent"]').click());
  expect(await tables()).toMatchObject({
    'What it allows': [{ Verbs: ['get'], On: ['pods'] }],
    'Who holds it': [{ Subject: ['group okta_group://a'], 'Role bound': ['RoleTemplate/child'] }],
  });
});

test('names stay text, and each leads to its own subject', async () => {
  const { page, navigate, visit, tables } = await openWith(awkwardManifests());
  for (const name of AWKWARD) {
    await visit({ view: 'subjects' });
    await navigate(() => page.getByRole('link', { name: `group ${shown(name)}`, exact: true }).click());
    expect((await tables()).Grants).toMatchObject([{ 'Given to': [`group ${shown(name)}`], Reason: [shown(name)] }]);
  }
  expect(await page.locator('script').count()).toBe(4);
});
