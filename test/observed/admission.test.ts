import { NO_SETTINGS } from '../../src/model/objects/estate';
import { runCheck } from '../../src/model/findings/run-check';
import { PLATFORM_CHECKS } from '../../src/platforms';
import { configCrdOf } from '../../src/platforms/dynamic-schema/crd';
import { crdFaultsOf } from '../../src/platforms/dynamic-schema/crd-faults';
import { driversIn } from '../../src/platforms/dynamic-schema/drivers';
import { openEstate } from '../../src/platforms/open-estate';
import { changeAnalysis } from '../../src/review/diff/change-findings';
import { openChange } from '../../src/review/diff/side';
import { GUARDRAIL_CHECKS } from '../../src/review/guardrails';
import { asDocuments, estateOf, findingsOf } from '../support/analysis';
import { readCases } from '../support/cases';
import { observed } from './fixtures';

const REFUSALS = PLATFORM_CHECKS.filter(({ effect }) => effect === 'refused');
const refusalsIn = (estate, checks = REFUSALS) =>
  checks.filter((check) => runCheck(estate, check).length > 0).map(({ id }) => id);
const onTopOf = (world, object, config = {}) =>
  openEstate(asDocuments([object]), { ...NO_SETTINGS, config, existing: asDocuments(world) });

/** The rows on which the checks and Rancher disagree. */
function disagreements(rows, refusalsOf) {
  return rows
    .filter(({ eitherIsFair }) => !eitherIsFair)
    .map((row) => ({ ...row, refusals: refusalsOf(row) }))
    .filter(({ admitted, refusals }) => admitted !== (refusals.length === 0))
    .map((row) => JSON.stringify(row));
}

test('a create is refused exactly when Rancher refused it', () => {
  const { world, creates } = observed('creates');
  expect(creates).toHaveLength(2000);
  expect(disagreements(creates, ({ object }) => refusalsIn(onTopOf(world, object)))).toEqual([]);
});

test("the applier guardrail fails exactly when Rancher's escalation check did", () => {
  const { world, creates } = observed('escalation');
  const refusalsOf = ({ applier, object }) =>
    refusalsIn(onTopOf(world, object, { guardrails: { applier: { user: applier } } }), [
      ...REFUSALS,
      ...GUARDRAIL_CHECKS,
    ]);
  expect(creates).toHaveLength(400);
  expect(disagreements(creates, refusalsOf)).toEqual([]);
});

describe('a change', () => {
  const { world, edits, removals } = observed('edits');
  const identity = ({ kind, metadata }) => `${kind} ${metadata.namespace} ${metadata.name}`;
  const without = (object) => world.filter((each) => identity(each) !== identity(object));
  const refusalsOf = (after) => {
    const change = openChange(
      { documents: asDocuments(world), settings: NO_SETTINGS },
      { documents: asDocuments(after), settings: NO_SETTINGS },
    );
    const refused = changeAnalysis(change).findings.filter(({ effect }) => effect === 'refused');
    return [...refused.map(({ check }) => check), ...refusalsIn(change.after)];
  };

  test('that edits an object is refused exactly when Rancher refused it', () => {
    expect(edits).toHaveLength(400);
    expect(disagreements(edits, ({ object }) => refusalsOf([...without(object), object]))).toEqual([]);
  });

  test('that removes an object is refused exactly when Rancher refused it', () => {
    expect(removals).toHaveLength(23);
    expect(disagreements(removals, ({ object }) => refusalsOf(without(object)))).toEqual([]);
  });
});

test.each<any>(observed('schemas').crds)(
  "the machine config of $case has Rancher's schema",
  ({ case: name, machineConfigSchema }) => {
    const { manifests, verdict } = readCases('dynamic-schema').find((each) => each.name === name);
    const estate = estateOf(manifests);
    if (!machineConfigSchema) {
      // Rancher generated nothing, and the checks must say so.
      expect(findingsOf(manifests).map(({ effect }) => effect)).toContain(
        verdict === 'reject' ? 'refused' : 'ineffective',
      );
      return;
    }
    const schemas = [...driversIn(estate).values()]
      .filter((driver) => crdFaultsOf(driver).length === 0)
      .map((driver) => (configCrdOf(driver) as any).spec.versions[0].schema.openAPIV3Schema);
    const withoutDescriptions = JSON.stringify(schemas, (key, value) =>
      key === 'description' && typeof value === 'string' ? undefined : value,
    );
    expect(JSON.parse(withoutDescriptions)).toEqual([machineConfigSchema]);
  },
);
