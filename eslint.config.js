const typescript = require('typescript-eslint');

// A folder of src/ imports only from those after it.
const LAYERS = [
  'pulumi',
  'cli',
  'importer',
  'constructs',
  'synth',
  'gitops',
  'report',
  'review',
  'delivery',
  'platforms',
  'input',
  'model',
];
// These know platforms only through the interfaces of model/, and through the files at the top of platforms/.
const PLATFORM_NEUTRAL = ['report', 'review'];
const USE_CDK8S = ['pulumi', 'importer', 'constructs', 'synth'];

// The other folders of platforms/ that each may import. So none imports `clusters` that `clusters` imports.
const PLATFORM_IMPORTS = {
  common: ['kubernetes/kinds', 'rancher/users'],
  gaps: ['common', 'kubernetes/kinds'],
  kubernetes: ['common', 'rancher/catalog', 'rancher/releases'],
  rancher: ['common', 'kubernetes'],
  crossplane: ['common', 'kubernetes', 'rancher'],
  'dynamic-schema': ['common', 'kubernetes', 'rancher'],
  clusters: ['common', 'kubernetes', 'rancher', 'crossplane'],
  azure: ['common', 'kubernetes', 'rancher', 'clusters'],
};

const patternsOf = (layer, position) => {
  const usesCdk8s = USE_CDK8S.includes(layer);
  const barred = new Set([...LAYERS.slice(0, position), ...(usesCdk8s ? [] : ['constructs', 'synth', 'imports'])]);
  return [
    { regex: `^(\\.\\./)+(${[...barred].join('|')})(/|$)`, message: `src/${layer} imports only from lower layers.` },
    ...(layer === 'pulumi'
      ? []
      : [{ regex: '^@pulumi/', message: 'Pulumi is an optional peer, which only pulumi/ loads.' }]),
    ...(PLATFORM_NEUTRAL.includes(layer)
      ? [
          {
            regex: 'platforms/(?!common/|gaps/)([^/]+/|(azure|clusters|crossplane|dynamic-schema|kubernetes|rancher)$)',
            message: `src/${layer} names no platform; add to the Platform or Domain interface.`,
          },
        ]
      : []),
    ...(usesCdk8s
      ? []
      : [{ regex: '^(cdk8s|constructs)$', message: 'Only pulumi/, importer/, constructs/ and synth/ use cdk8s.' }]),
  ];
};

const restrict = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const layerRules = LAYERS.map((layer, position) => restrict([`src/${layer}/**`], patternsOf(layer, position)));

const platformPatterns = (start, allowed, message) => [
  ...patternsOf('platforms', LAYERS.indexOf('platforms')),
  { regex: `^${start}(?!(${allowed.join('|')})(/|$))(${Object.keys(PLATFORM_IMPORTS).join('|')})(/|$)`, message },
];
const platformRules = [
  ...Object.entries(PLATFORM_IMPORTS).map(([folder, allowed]) =>
    restrict(
      [`src/platforms/${folder}/**`],
      platformPatterns(
        '(\\.\\./)+',
        [folder, ...allowed],
        `platforms/${folder} may import only ${allowed.join(', ')}.`,
      ),
    ),
  ),
  restrict(
    ['src/platforms/*.ts'],
    platformPatterns('\\./', ['common'], 'At the top of platforms/, only index.ts names a platform.'),
    ['src/platforms/index.ts'],
  ),
];

module.exports = typescript.config(
  { ignores: ['lib', 'dist', 'generated', '**/imports'] },
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      // Catalogs, generated validators and commands load on first use, to keep start-up short.
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**', 'page/**', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  layerRules,
  platformRules,
);
