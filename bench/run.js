// npm run bench [-- [--scale 0.1] [--rounds 1] PART…]: prints the tables of docs/benchmark.md.
const { deepStrictEqual } = require('node:assert');
const { execFileSync, spawnSync } = require('node:child_process');
const { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { cpus, tmpdir } = require('node:os');
const { join } = require('node:path');
const { parseArgs } = require('node:util');
const { loadAll } = require('js-yaml');
const { writeLargeEstate } = require('./large-estate');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' }, rounds: { type: 'string', default: '5' } },
});
const [SCALE, ROUNDS] = [Number(values.scale), Number(values.rounds)];
const BIN = join(__dirname, '..', require('../package.json').bin['cdk8s-rbac']);
const scratch = mkdtempSync(join(tmpdir(), 'cdk8s-rbac-bench-'));
const script = (name) => join(__dirname, `${name}.js`);
const command = (line) => [BIN, ...line.split(' ')];
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const printHead = (cells) => [cells, cells.map(() => '---')].forEach(printRow);
const seconds = ({ ms }) => `${(ms / 1000).toFixed(2)} s`;
const ratio = (one, other) => (one.ms / other.ms).toFixed(2);
// Node reads extra certificates at start-up, which would flatter every ratio.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

/** The shell counts the CPU time of child processes too, such as Git's. It writes that to descriptor 4. */
const TIMED = `LC_NUMERIC=C TIMEFORMAT='%3U %3S'; { time "$@" 2>&5; } 5>&2 2>&4`;

function measure({ args, cwd = scratch, exit = 0 }) {
  // `publish` and `init` do less in a folder that they have written before.
  rmSync(join(cwd, 'written'), { recursive: true, force: true });
  const options = { cwd, env, stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'], maxBuffer: Infinity };
  const node = [process.execPath, '--require', script('measure'), ...args];
  const { status, output } = spawnSync('bash', ['-c', TIMED, 'bash', ...node], options);
  if (status !== exit) throw new Error(`${args.join(' ')} exited with ${status}: ${String(output[2]).slice(0, 2000)}`);
  const [user, system] = String(output[4]).split(' ').map(Number);
  return { ms: (user + system) * 1000, mb: Number(output[3]) };
}

/** Medians of fresh processes. The variants take turns, so that a slow minute hits them all. */
function interleaved(rounds, variants) {
  const runs = Array.from({ length: rounds }, () => variants.map(measure));
  const median = (index, key) => runs.map((round) => round[index][key]).sort((a, b) => a - b)[rounds >> 1];
  return variants.map((_, index) => ({ ms: median(index, 'ms'), mb: median(index, 'mb') }));
}

/** Prints the time of each variant, and its ratio to the first. */
function compare([title, baseline], variants, cwd) {
  const results = interleaved(
    ROUNDS,
    Object.values(variants).map((variant) => ({ ...variant, cwd })),
  );
  printHead([title, 'CPU time', `Times ${baseline}`, 'Peak MB']);
  Object.keys(variants).forEach((name, index) =>
    printRow([name, seconds(results[index]), ratio(results[index], results[0]), Math.round(results[index].mb)]),
  );
}

function largeEstate(name) {
  const cwd = join(scratch, name);
  writeLargeEstate(cwd, SCALE);
  return cwd;
}

const BARE_PARSE = { 'Bare parse': { args: [script('parse'), 'old', 'exports'] } };

function estate() {
  const cwd = largeEstate('estate');
  measure({ args: command('record old --out access'), cwd });
  const variants = {
    ...BARE_PARSE,
    '`check`': { args: command('check old') },
    '`diff`': { args: command('diff old new') },
    '`record --check`': { args: command('record old --out access --check') },
  };
  compare(['Large estate', 'the parse'], variants, cwd);
}

/** What a pipeline runs: the published folder is in Git, and one of its files has changed. */
function published() {
  const cwd = largeEstate('published');
  const git = (line) => execFileSync('git', line.split(' '), { cwd });
  measure({ args: command('publish old deploy --for flux --adopt'), cwd });
  git('init --quiet');
  git('add rbac.yaml exports deploy');
  git('-c user.name=bench -c user.email=bench@example.com -c gc.auto=0 commit --quiet --message base');
  measure({ args: command('publish new deploy --for flux --adopt'), cwd });
  const variants = {
    'Bare parse': { args: [script('parse'), 'deploy', 'exports'] },
    '`diff --base`': { args: command('diff --base HEAD deploy') },
  };
  compare(['Published folder', 'the parse'], variants, cwd);
}

function commands() {
  const variants = {
    ...BARE_PARSE,
    '`check`, guardrails broken': { args: command('check broken'), exit: 1 },
    '`diff`, guardrails broken': { args: command('diff old broken'), exit: 1 },
    '`can-i`': { args: command('can-i get nodes --as-group auditors --cluster k2 -f old') },
    '`who-can --indirect`': { args: command('who-can get secrets --cluster k2 -n vault --indirect -f broken') },
    '`report --format html`': { args: command('report old --format html') },
    '`drift`': { args: command('drift new --live old'), exit: 1 },
    '`explain`': { args: command('explain RoleTemplate/view-0 -f old') },
    '`publish`': { args: command('publish old written --for fleet') },
    '`init --from`': { args: command('init written --from old --from exports --package cdk8s-rbac') },
  };
  compare(['Other commands', 'the parse'], variants, largeEstate('commands'));
}

const synthesize = (type, size, folder) => ({ args: [script('synthesize'), type, size, folder] });

function chartsIn(folder) {
  const read = (name) => loadAll(readFileSync(join(scratch, folder, name), 'utf8'));
  return Object.fromEntries(
    readdirSync(join(scratch, folder)).map((name) => [name.replace('.k8s.yaml', ''), read(name)]),
  );
}

function synthesis() {
  measure(synthesize('FastApp', 10_000, 'fast'));
  const charts = chartsIn('fast');
  writeFileSync(join(scratch, 'manifests.json'), JSON.stringify(charts));
  const variants = {
    'Plain `ApiObject`s': { args: [script('baseline'), 'manifests.json', 'baseline'] },
    'Stock `App`': synthesize('App', 10_000, 'stock'),
    '`FastApp`': synthesize('FastApp', 10_000, 'fast'),
  };
  compare(['Synthesis of 10,000 objects', 'the baseline'], variants, scratch);
  for (const folder of ['baseline', 'stock']) deepStrictEqual(chartsIn(folder), charts);

  const small = join(__dirname, '../examples/rancher/output/roles.k8s.yaml');
  const [check] = interleaved(ROUNDS, [{ args: [BIN, 'check', small] }]);
  console.log(`\n\`check\` on one small file: ${Math.round(check.ms)} ms`);
}

function memory() {
  const variants = {
    'Stock `App`': synthesize('App', 100_000, 'big-old'),
    '`FastApp`': { args: [...synthesize('FastApp', 100_000, 'big-new').args, 'changed'] },
    '`check`': { args: command('check big-old') },
    '`diff`': { args: command('diff big-old big-new') },
    '`report --format html`': { args: command('report big-old --format html') },
    '`drift`': { args: command('drift big-new --live big-old'), exit: 1 },
    '`publish`': { args: command('publish big-old written') },
    '`can-i`': { args: command('can-i get nodes --as-group auditors -f big-old'), exit: 1 },
    '`who-can --indirect`': { args: command('who-can get secrets --indirect -f big-old') },
    '`init --from`': { args: command('init written --from big-old --package cdk8s-rbac') },
  };
  printHead(['100,000 objects', 'CPU time', 'Peak MB']);
  for (const [name, variant] of Object.entries(variants)) {
    const result = measure(variant);
    printRow([name, seconds(result), Math.round(result.mb)]);
  }
}

const PARTS = { estate, published, commands, synthesis, memory };

try {
  const wanted = positionals.length > 0 ? positionals : Object.keys(PARTS);
  console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}`);
  for (const name of wanted) {
    if (!Object.hasOwn(PARTS, name))
      throw new Error(`there is no part '${name}'; use ${Object.keys(PARTS).join(', ')}`);
    console.log();
    PARTS[name]();
  }
} finally {
  rmSync(scratch, { recursive: true });
}
