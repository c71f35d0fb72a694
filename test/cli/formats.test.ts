import { marked } from 'marked';
import { diffToMarkdown } from '../../src/report/diff-markdown';
import { plain } from '../../src/report/markdown';
import { AWKWARD, awkwardManifests, shown } from '../support/awkward-names';
import { cli } from '../support/cli';
import { folderWith, toYaml } from '../support/files';
import { clusterBinding, projectBinding, rule, template } from '../support/manifests';
import { diffOf } from '../support/review';

const FILE = 'a, b%.yaml';
const run = (...args) => cli(folderWith({ [FILE]: toYaml(awkwardManifests()), 'empty.yaml': '' }), ...args);

/** The tags and the text of Markdown as a GFM renderer gives them. */
function rendered(markdown) {
  const html = (marked.parse(markdown) as string).replaceAll('<!-- -->', '');
  const entities = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };
  return {
    tags: new Set([...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag)),
    text: html.replace(/<[^>]*>/g, '').replace(/&[^;]+;/g, (entity) => entities[entity]),
  };
}

describe('names stay text', () => {
  test.each([
    [['report', FILE], []],
    [
      ['diff', 'empty.yaml', FILE, '--format', 'markdown'],
      ['h3', 'p', 'strong', 'ul', 'li', 'code'],
    ],
  ])('in the Markdown of %s', (args, more) => {
    const { tags, text } = rendered(run(...args).stdout);
    expect(tags).toEqual(new Set(['table', 'thead', 'tbody', 'tr', 'th', 'td', ...more]));
    for (const name of AWKWARD) expect(text).toContain(`\ngroup ${shown(name)}\n`);
  });

  test('an emoji code is broken up, and the colons of a Kubernetes name are not', () => {
    expect(plain('ok :white_check_mark:')).toBe('ok :<!-- -->white\\_check\\_mark:');
    expect(plain('system:serviceaccount:ci:deploy')).toBe('system:serviceaccount:ci:deploy');
  });

  test('in CSV', () => {
    const rows = run('report', FILE, '--format', 'csv')
      .stdout.split('\n')
      .map((line) => [...line.matchAll(/"((?:[^"]|"")*)"/g)].map(([, cell]) => cell.replaceAll('""', '"')));
    expect(rows.map((cells) => cells.length)).toEqual(Array(AWKWARD.length + 1).fill(10));
    expect(
      rows
        .slice(1)
        .map((cells) => cells[7])
        .sort(),
    ).toEqual(AWKWARD.map((name) => shown(name).replace(/^=/, "'=")).sort());
  });

  test('in JSON', () => {
    const { grants } = run('report', FILE, '--format', 'json').json();
    expect(grants.map(({ subject }) => subject).sort()).toEqual([...AWKWARD].sort());
  });

  test('in Mermaid', () => {
    const nodes = run('report', FILE, '--format', 'mermaid').stdout.split('\n').slice(2);
    expect(nodes).toEqual(AWKWARD.map(() => expect.stringMatching(/^ {2}r\d\["[\w #;./-]+<br>1 binding"\]$/)));
  });

  test('in GitHub annotations', () => {
    const lines = run('check', FILE, '--format', 'github').stdout.split('\n').slice(0, -1);
    expect(lines.length).toBeGreaterThanOrEqual(AWKWARD.length);
    for (const line of lines)
      expect(line).toMatch(/^::(notice|warning) file=a%2C b%25\.yaml,line=\d+,title=[a-z-]+::ClusterRole/);
  });

  test('in SARIF', () => {
    const [{ results, tool }] = run('check', FILE, '--format', 'sarif').json().runs;
    expect(results.map(({ ruleId }) => ruleId)).toContain('risk-secret-read');
    for (const { ruleId, message, locations } of results) {
      expect(tool.driver.rules.map(({ id }) => id)).toContain(ruleId);
      expect(message.text).not.toMatch(/(?<!\\)\[/);
      expect(locations[0].physicalLocation.artifactLocation.uri).toBe('a%2C%20b%25.yaml');
    }
  });

  test.each([
    [['check', FILE]],
    [['diff', 'empty.yaml', FILE]],
    [['who-can', 'get', `secrets/${AWKWARD[3]}`, '-f', FILE]],
  ])('in the text of %s', (args) => {
    const { stdout } = run(...args);
    expect(stdout).toContain(shown(AWKWARD[3]));
    expect(stdout).not.toMatch(/^::error/m);
  });
});

describe('the diff comment', () => {
  const teams = (count) =>
    Array.from({ length: count }, (_, n) =>
      projectBinding(`b${n}`, {
        roleTemplateName: 'base',
        projectName: `c-1:p-${n}`,
        metadata: { namespace: `c-1-p-${n}` },
        groupPrincipalName: `okta_group://t${n}`,
      }),
    );
  const base = (...rules) => template('base', { rules: [rule('get', 'pods'), ...rules] });

  test('has the verdict first, one row for a shared change, and the worst on top', () => {
    const more = [
      clusterBinding('x', { roleTemplateName: 'cluster-owner' }),
      clusterBinding('y', {
        roleTemplateName: 'unseen',
        groupPrincipalName: 'okta_group://y',
        metadata: { annotations: { 'cdk8s-rbac/defined-elsewhere': 'RoleTemplate/unseen' } },
      }),
    ];
    const lines = diffToMarkdown(
      diffOf([base(), ...teams(40)], [base(rule('list', 'secrets')), ...teams(40), ...more]),
    ).split('\n');
    expect(lines[0]).toBe('### Access review: 42 subjects gain access (full control) and some of it was not analysed');
    expect(lines.filter((line) => line.startsWith('|')).slice(2, 4)).toEqual([
      expect.stringMatching(
        /RoleTemplate\/cluster-owner \| cluster c-1 \|.*\*\*high:\*\* full control .*Binding\/x \(input.yaml:42\): /,
      ),
      expect.stringMatching(
        /^\| \*\*40 subjects:.* \| RoleTemplate\/base \| wherever each holds it: \*\*40 places\*\* in c-1.* \| list secrets \| read secrets /,
      ),
    ]);
    expect(lines.filter((line) => line.startsWith('**'))).toEqual([
      '**Gained**',
      expect.stringMatching(/^\*\*New risks:\*\* \*\*full control\*\*; \*\*read secrets/),
      '**Side effects**',
      '**Not analysed**',
    ]);
  });

  test('new grants never share a row with subjects that get other places', () => {
    const lines = diffToMarkdown(diffOf([base()], [base(), ...teams(5)])).split('\n');
    expect(
      lines.filter((line) => line.startsWith('| group')).map((line) => line.split(' | ').slice(0, 3).join()),
    ).toEqual(
      [0, 1, 2, 3, 4].map((n) => `| group okta\\_group://t${n},RoleTemplate/base,project p-${n} of cluster c-1`),
    );
  });

  test("puts what Rancher adds outside a grant's place below it", () => {
    const comment = diffToMarkdown(diffOf([base()], [base(), projectBinding('b', { roleTemplateName: 'read-only' })]));
    expect(comment).toMatch(
      /read-only \| project p-1 of cluster c-1 \|[^]*Side effects[^]*in cluster c-1 \(Rancher promotes/,
    );
  });

  test('fits in a GitHub comment, and says what it left out', () => {
    const side = (verb) =>
      teams(400).flatMap((binding, n) => [
        template(`t${n}`, { rules: [rule(verb, `${'é'.repeat(500)}${n}`, 'example.com')] }),
        { ...binding, roleTemplateName: `t${n}` },
      ]);
    const comment = diffToMarkdown(diffOf(side('get'), side('delete')));
    expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
    expect(comment.match(/\d+ more did not fit/g).length).toBeGreaterThanOrEqual(2);
  });
});

test('report refuses input that holds no access objects', () => {
  expect(run('report', 'empty.yaml')).toMatchObject({ code: 2, stderr: expect.stringContaining('nothing to report') });
});
