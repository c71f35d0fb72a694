import { azureNameOf } from '../../src/platforms/azure/objects/operator';
import { checksOf, estateOf, findingsOf } from '../support/analysis';
import { seededCreates, seededEdits } from '../support/arbitrary-aso';
import { assignment, RG } from '../support/azure';
import { changeFindingsOf } from '../support/changes';
import { outputOf } from '../support/examples';
import { asoCrds } from '../support/upstream';
import { useAso } from './aso';

/** For each of the ten pairs of kind and API version. */
const CREATES = 100;
const EDITS = 60;

const aso = useAso();
const refusalsIn = (findings) => findings.filter(({ effect }) => effect === 'refused').map(({ message }) => message);
const isRandom = ({ spec }) => spec.operatorSpec?.namingConvention === 'random';
const served = asoCrds().flatMap(({ spec }) => {
  const versions = spec.versions.map(({ name }) => name).filter((name) => !name.endsWith('storage'));
  return versions.map((version) => [spec.names.kind, version, versions]);
});

function expectAgreement(verdicts) {
  const disagreements = verdicts.filter(({ theirs, ours }) => Boolean(theirs) !== ours.length > 0);
  expect(disagreements.map((each) => JSON.stringify(each))).toEqual([]);
  // Both verdicts must be common, or agreeing would show little.
  const share = verdicts.filter(({ theirs }) => theirs).length / verdicts.length;
  expect([share > 0.2, share < 0.8]).toEqual([true, true]);
}

describe.each(served)('%s %s', (kind, version, versions) => {
  test('creates get the same verdict, and the same name in Azure', async () => {
    const verdicts = [];
    for (const manifest of seededCreates(kind, version, CREATES)) {
      const { refusal, stored } = await aso.apply(manifest);
      verdicts.push({ manifest, theirs: refusal, ours: refusalsIn(findingsOf([manifest])) });
      if (!stored || isRandom(manifest)) continue;
      const { config, manifests } = estateOf([manifest]);
      expect([manifest, azureNameOf(config, manifests[0] as any)]).toEqual([
        manifest,
        stored.spec.azureName.toLowerCase(),
      ]);
    }
    expectAgreement(verdicts);
  });

  test('edits get the same verdict', async () => {
    const verdicts = [];
    for (const [before, after] of seededEdits(kind, version, versions, EDITS)) {
      const exported = await aso.sync(before);
      // Git does not show a random name. Only an export tells whether an edit spells it out or changes it.
      const isNameHidden = !before.spec.azureName && isRandom(before) && after.spec.azureName;
      const ours = refusalsIn([
        ...findingsOf([after]),
        ...changeFindingsOf([isNameHidden ? exported : before], [after]),
      ]);
      verdicts.push({ before, after, theirs: (await aso.apply(after)).refusal, ours });
    }
    expectAgreement(verdicts);
  });
});

describe('the webhooks admit, and the checks refuse, what the controller cannot resolve:', () => {
  test.each([
    { roleDefinitionReference: {} },
    { delegatedManagedIdentityResourceReference: {} },
    { owner: { name: 'rg' } },
    { owner: { armId: RG, name: 'rg' } },
  ])('%j', async (spec) => {
    const manifest = assignment('a', spec);
    expect([(await aso.apply(manifest)).refusal, checksOf([manifest])]).toEqual([
      undefined,
      ['azure-invalid-reference'],
    ]);
  });
});

test('every Azure object of the examples is admitted', async () => {
  const manifests = ['azure', 'workload-identity', 'estate'].flatMap(outputOf);
  const results = [];
  for (const manifest of manifests.filter(({ apiVersion }) => apiVersion.includes('.azure.com/')))
    results.push((await aso.apply(manifest)).refusal);
  expect([results.length > 100, results.filter(Boolean)]).toEqual([true, []]);
});
