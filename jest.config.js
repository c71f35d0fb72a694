const project = (displayName, options) => ({
  displayName,
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
  moduleNameMapper: { '^cdk8s-rbac$': '<rootDir>/src', '^cdk8s-rbac/pulumi$': '<rootDir>/src/pulumi' },
  ...options,
});

// Each of these needs more than Node, and has its own npm script.
const SUITES = ['kustomize', 'cluster', 'upstream', 'package', 'browser', 'languages', 'pulumi', 'delivery'];
const suite = (name, options) => project(name, { testMatch: [`<rootDir>/test/${name}/**/*.test.ts`], ...options });

module.exports = {
  testTimeout: 300_000,
  projects: [
    project('unit', {
      testPathIgnorePatterns: SUITES.map((name) => `<rootDir>/test/${name}/`),
      globalSetup: '<rootDir>/test/support/fired-checks/prepare.js',
      setupFilesAfterEnv: ['<rootDir>/test/support/fired-checks/record.js'],
      globalTeardown: '<rootDir>/test/support/fired-checks/verify.js',
    }),
    ...SUITES.map((name) => suite(name, name === 'package' && { globalSetup: '<rootDir>/test/package/scratch.js' })),
  ],
};
