// Jest's global set-up: a folder that the test files of one run share.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

module.exports = () => {
  const folder = (process.env.CDK8S_RBAC_SCRATCH = mkdtempSync(join(tmpdir(), 'cdk8s-rbac-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
};
