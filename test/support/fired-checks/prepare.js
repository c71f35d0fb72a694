const { mkdtempSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

module.exports = () => {
  // These tests need only Node, and give the same results wherever kustomize is installed.
  process.env.CDK8S_RBAC_KUSTOMIZE = 'no-such-program';
  process.env.CDK8S_RBAC_FIRED_CHECKS = join(mkdtempSync(join(tmpdir(), 'cdk8s-rbac-')), 'fired');
};
