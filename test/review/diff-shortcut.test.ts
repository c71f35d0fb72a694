import fc from 'fast-check';
import { ContentKeys } from '../../src/model/access/content-keys';
import { diffToJson } from '../../src/report/diff-entries';
import { diff } from '../../src/review/diff';
import { asDocuments, estateOf } from '../support/analysis';
import { randomEdit } from '../support/random-estate';

const sideOf = ({ manifests, config, existing }) => ({
  documents: asDocuments(manifests),
  settings: estateOf([], config, existing).settings,
});

function accessChanges(before, after) {
  const { gained, lost, unrevoked, unknown }: any = diffToJson(diff(sideOf(before), sideOf(after)));
  const sorted = (entries) => entries.map((entry) => JSON.stringify(entry)).sort();
  return { gained: sorted(gained), lost: sorted(lost), unrevoked: sorted(unrevoked), unknown: sorted(unknown) };
}

test('setting equal rows aside gives the same result as comparing every grant', () => {
  let changed = 0;
  fc.assert(
    fc.property(randomEdit, ({ before, after }) => {
      const quick = accessChanges(before, after);
      let next = 0;
      // With no two rows alike, none is set aside.
      const allDistinct = jest.spyOn(ContentKeys.prototype, 'ofHolding').mockImplementation(() => String(next++));
      try {
        expect(accessChanges(before, after)).toEqual(quick);
      } finally {
        allDistinct.mockRestore();
      }
      expect(next).toBeGreaterThan(0);
      if (quick.gained.length + quick.lost.length > 0) changed++;
    }),
    { seed: 15, numRuns: 60, endOnFailure: true },
  );
  expect(changed).toBeGreaterThan(10);
});
