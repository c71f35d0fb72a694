// npm run bench [-- SIZE…]: prints the tables of docs/benchmark.md.
const { deepStrictEqual } = require('node:assert');
const { spawnSync } = require('node:child_process');
const { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { cpus, tmpdir } = require('node:os');
const { join } = require('node:path');
const { loadAll } = require('js-yaml');

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1_000, 10_000, 100_000];
const BIN = join(__dirname, '..', require('../package.json').bin['cdk8s-rbac']);
const scratch = mkdtempSync(join(tmpdir(), 'cdk8s-rbac-bench-'));
const at = (name) => join(scratch, name);
const script = (name) => join(__dirname, `${name}.js`);
// Node reads extra certificates at start-up, which would flatter every ratio.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

function measure(args) {
  const options = { cwd: scratch, env, stdio: ['ignore', 'ignore', 'inherit', 'pipe'] };
  const { status, output } = spawnSync(process.execPath, ['--require', script('measure'), ...args], options);
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}`);
  return JSON.parse(output[3]);
}

/** Medians of fresh processes. The variants take turns, so that a slow minute hits them all. */
function interleaved(rounds, variants) {
  const runs = Array.from({ length: rounds }, () => Object.values(variants).map(measure));
  const median = (index, key) => runs.map((round) => round[index][key]).sort((a, b) => a - b)[rounds >> 1];
  return Object.fromEntries(
    Object.keys(variants).map((name, index) => [name, { ms: median(index, 'ms'), mb: median(index, 'mb') }]),
  );
}

const chartsIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [
      name.replace('.k8s.yaml', ''),
      loadAll(readFileSync(join(folder, name), 'utf8')),
    ]),
  );

function atSize(size) {
  measure([script('synthesize'), 'FastApp', size, at('old')]);
  measure([script('synthesize'), 'FastApp', size, at('new'), 'changed']);
  const charts = chartsIn(at('old'));
  writeFileSync(at('manifests.json'), JSON.stringify(charts));
  const results = interleaved(size > 10_000 ? 3 : 5, {
    'Plain `ApiObject`s': [script('baseline'), at('manifests.json'), at('baseline')],
    'Stock `App`': [script('synthesize'), 'App', size, at('stock')],
    '`FastApp`': [script('synthesize'), 'FastApp', size, at('old')],
    'Bare parse': [script('parse'), at('old')],
    '`check`': [BIN, 'check', at('old')],
    '`diff`': [BIN, 'diff', at('old'), at('new')],
  });
  for (const folder of ['baseline', 'stock']) deepStrictEqual(chartsIn(at(folder)), charts);
  return results;
}

try {
  const results = SIZES.map(atSize);
  const row = (cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}\n`);
  row(['CPU ms (ratio), peak MB', ...SIZES.map((size) => size.toLocaleString('en'))]);
  row(['---', ...SIZES.map(() => '---')]);
  Object.keys(results[0]).forEach((name, index, names) => {
    const reference = names[index - (index % 3)];
    const cell = (each) =>
      `${Math.round(each[name].ms)}${name === reference ? '' : ` (${(each[name].ms / each[reference].ms).toFixed(2)})`}, ${Math.round(each[name].mb)}`;
    row([name, ...results.map(cell)]);
  });

  const small = join(__dirname, '../examples/rancher/output/roles.k8s.yaml');
  const { bare, check } = interleaved(21, { bare: ['-e', '0'], check: [BIN, 'check', small] });
  console.log(
    `\n\`check\` on one small file: ${Math.round(check.ms)} ms, ${(check.ms / bare.ms).toFixed(2)} times \`node -e 0\``,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
