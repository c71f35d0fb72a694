import { testRegressions } from '../support/regressions';

describe.each(['gaps', 'input', 'review'])('%s', (name) => {
  testRegressions(name, (each) => JSON.stringify(each).includes('kustomization.yaml'));
});
