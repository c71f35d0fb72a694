import { findingsOf } from '../../support/analysis';
import { readCases } from '../../support/cases';

test.each(readCases('azure'))('$name: $verdict', ({ verdict, object, manifests }) => {
  // Two rejected objects are also in a second subscription, with no credential of their own.
  const isAside = ({ check }) => verdict === 'reject' && check === 'azure-shared-credential';
  const faults = findingsOf(manifests).filter(
    (each) => (each.severity === 'error' || each.effect === 'ineffective') && !isAside(each),
  );
  const effect = verdict === 'reject' ? 'refused' : verdict;
  expect([...new Set(faults.map((each) => `${each.effect} ${each.object}`))]).toEqual(
    object ? [`${effect} ${object}`] : [],
  );
});
