// Fails a whole run of the unit tests if any check id did not fire in it.
const { readFileSync, rmSync } = require('node:fs');
const { dirname } = require('node:path');

module.exports = ({ testPathPatterns, testNamePattern, onlyChanged, onlyFailures, shard }) => {
  const file = process.env.CDK8S_RBAC_FIRED_CHECKS;
  const fired = new Set(readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n'));
  rmSync(dirname(file), { recursive: true });
  if (testPathPatterns.patterns.length > 0 || testNamePattern || onlyChanged || onlyFailures || shard) return;

  const { BUILT_IN_CHECKS, CHECKS_REPORTED_ELSEWHERE } = require('../../../src/review/checks');
  const ids = [...BUILT_IN_CHECKS, ...CHECKS_REPORTED_ELSEWHERE].map(({ id }) => id);
  const silent = ids.filter((id) => !fired.has(id));
  if (silent.length > 0) throw new Error(`no test makes these checks fire: ${silent.join(', ')}`);
  console.log(`All ${ids.length} check ids fired.`);
};
