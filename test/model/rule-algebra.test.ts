import fc from 'fast-check';
import { covers, uncovered } from '../../src/model/rules/rule-cover';
import { mergeRules } from '../../src/model/rules/rule-merge';
import { allowedBy, arbitraryRules, SEEDED } from '../support/arbitrary-rules';
import { rule } from '../support/manifests';

const named = (...resourceNames) => rule('get', 'pods', '', { resourceNames });
const url = (path) => ({ verbs: ['get'], nonResourceURLs: [path] });

test.each([
  ['* and a list', rule('*', 'pods'), rule(['get', 'list'], 'pods')],
  ['* and a subresource', rule('get', '*'), rule('get', 'pods/log')],
  ['*/scale and one scale', rule('get', '*/scale'), rule('get', 'deployments/scale')],
  ['no names and a name', rule('get', 'pods'), named('a')],
  ['no names and the name *', rule('get', 'pods'), named('*')],
  ['a URL prefix and a URL', url('/healthz/*'), url('/healthz/ready')],
])('%s: the first covers the second, and not the reverse', (_, wide, narrow) => {
  expect([uncovered([wide], [narrow]), uncovered([narrow], [wide])]).toEqual([[], [wide]]);
});

test('lists are never combined across rules', () => {
  const owners = [rule('get', 'pods'), rule('list', 'secrets')];
  const wanted = rule(['get', 'list'], ['pods', 'secrets']);
  expect(uncovered(owners, [wanted])).toEqual([rule('list', 'pods'), rule('get', 'secrets')]);
});

test('covers and uncovered agree with brute force', () => {
  const property = fc.property(arbitraryRules, arbitraryRules, (owners, wanted) => {
    const [held, asked, left] = [owners, wanted, uncovered(owners, wanted)].map(allowedBy);
    const lacking = asked.filter((each) => !held.includes(each));
    expect(covers(owners, wanted)).toBe(lacking.length === 0);
    expect(left.filter((each) => !held.includes(each))).toEqual(lacking);
    expect(left.filter((each) => !asked.includes(each))).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('merging never changes what is allowed, whatever the order', () => {
  const property = fc.property(arbitraryRules, arbitraryRules, (one, other) => {
    const merged = mergeRules([...one, ...other]);
    expect(allowedBy(merged)).toEqual(allowedBy([...one, ...other]));
    expect(mergeRules([...other, ...one])).toEqual(merged);
  });
  fc.assert(property, SEEDED);
});

test('merging joins names, but never with a rule for all names', () => {
  expect(mergeRules([named('b'), named('a')])).toEqual([named('a', 'b')]);
  expect(mergeRules([named('a'), rule('get', 'pods')])).toHaveLength(2);
});
