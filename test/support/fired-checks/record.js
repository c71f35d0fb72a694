// Notes the id of every finding that a unit test causes. `verify.js` reads the notes when all tests have run.
const { appendFileSync } = require('node:fs');

const mockFired = new Set();

jest.mock('../../../src/model/findings/check', () => {
  const actual = jest.requireActual('../../../src/model/findings/check');
  const noting =
    (make) =>
    (check, ...rest) => {
      mockFired.add(check.id);
      return make(check, ...rest);
    };
  const { generalFinding, unlocatedFinding, findingOn } = actual;
  return {
    ...actual,
    generalFinding: noting(generalFinding),
    unlocatedFinding: noting(unlocatedFinding),
    findingOn: noting(findingOn),
  };
});

afterAll(() => appendFileSync(process.env.CDK8S_RBAC_FIRED_CHECKS, [...mockFired, ''].join('\n')));
