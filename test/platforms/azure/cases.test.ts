import { findingsOf } from '../../support/analysis';
import { readCases } from '../../support/cases';

test.each(readCases('azure'))('$name: $verdict', ({ verdict, object, manifests }) => {
  const faults = findingsOf(manifests).filter(
    ({ effect, severity }) => severity === 'error' || effect === 'ineffective',
  );
  const effect = verdict === 'reject' ? 'refused' : verdict;
  expect([...new Set(faults.map((each) => `${each.effect} ${each.object}`))]).toEqual(
    object ? [`${effect} ${object}`] : [],
  );
});
