import { findingsOf } from '../../support/analysis';
import { readCases, testVerdicts } from '../../support/cases';

testVerdicts('crossplane');

const faulty = readCases('crossplane').filter(({ field }) => field);
const inOtherVersion = (manifests) =>
  JSON.parse(
    JSON.stringify(manifests).replace(
      /crossplane\.io\/v1(alpha1)?/g,
      (_, alpha) => `crossplane.io/v1${alpha ? '' : 'alpha1'}`,
    ),
  );
const places = (manifests) => findingsOf(manifests).map(({ check, object, field }) => ({ check, object, field }));

test.each(faulty)('$name is reported at $field', ({ manifests, field }) => {
  const wanted = `/${field.replace(/[.[]/g, '/').replaceAll(']', '')}`;
  expect(places(manifests).map((place) => place.field.slice(0, wanted.length))).toContain(wanted);
});

test.each(readCases('crossplane'))('$name does not depend on the version', ({ manifests }) => {
  expect(places(inOtherVersion(manifests))).toEqual(places(manifests));
});
