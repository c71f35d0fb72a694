import { rulesAllow } from '../../src/model/rules/rule';
import { explain } from '../../src/review/explain';
import { estateOf, findingsOf } from '../support/analysis';
import { readCases, testVerdicts } from '../support/cases';

describe('Rancher', () => testVerdicts('rancher'));
describe('Kubernetes', () => testVerdicts('kubernetes'));

describe('inheritance', () => {
  test.each(readCases('inheritance'))('$name', ({ manifests, role, allows, denies }) => {
    const { data, unknown } = explain(estateOf(manifests), role);
    expect(findingsOf(manifests).filter(({ effect }) => effect === 'refused')).toEqual([]);
    expect(unknown).toEqual([]);
    expect([...allows, ...denies].filter((request) => rulesAllow(data.rules as any, request))).toEqual(allows);
  });
});
