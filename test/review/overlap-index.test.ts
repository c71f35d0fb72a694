import fc from 'fast-check';
import { OverlapIndex } from '../../src/model/access/overlap-index';
import { overlap } from '../../src/model/rules/rule-overlap';
import { KUBERNETES } from '../../src/platforms/clusters/domain';
import { arbitraryRules, SEEDED } from '../support/arbitrary-rules';

test('the index leaves out no grant that has a request in common with the rights', () => {
  const asRights = (rules) => rules.map((rule) => ({ rule }));
  fc.assert(
    fc.property(fc.array(arbitraryRules, { maxLength: 8 }), arbitraryRules, (lists, wanted) => {
      const grants: any[] = lists.map((rules) => ({ rights: asRights(rules) }));
      const overlapping = grants.filter(({ rights }) =>
        rights.some(({ rule }) => wanted.some((each) => overlap(rule, each).length > 0)),
      );
      const found = new OverlapIndex(grants, KUBERNETES.aspectsOf).mayOverlap(asRights(wanted));
      expect(found.filter((grant) => overlapping.includes(grant))).toEqual(overlapping);
    }),
    SEEDED,
  );
});
