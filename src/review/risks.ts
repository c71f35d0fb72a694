import type { AccessCheck, Check } from '../model/findings/check';
import { derived } from '../model/objects/estate';
import { checkInfoOf, Risk } from '../model/access/risk';
import { Causes } from '../model/access/risk-causes';
import { DOMAINS, PLATFORMS, SUBJECT_RISKS } from '../platforms';
import { tableOf, writtenRows } from '../platforms/access-table';

/** A risk is reported also where the object will be refused, so that fixing one finding does not reveal another. */
const findingsByRisk = derived((estate) => {
  const causes = new Causes(estate.config.disabledChecks);
  for (const domain of DOMAINS) domain.addRiskCauses(estate, writtenRows(estate)(domain), causes);
  return causes.findings();
});

function checkOf(risk: Risk): Check {
  return {
    ...checkInfoOf(risk),
    run: (estate, report) =>
      findingsByRisk(estate)
        .get(risk)
        ?.forEach((finding) => report(...finding)),
  };
}

function onTable(check: AccessCheck): Check {
  return { ...check, run: (estate, report) => check.run(tableOf(estate), report) };
}

export const RISK_CHECKS: readonly Check[] = [
  ...DOMAINS.flatMap((domain) => domain.risks).map(checkOf),
  ...SUBJECT_RISKS,
  ...PLATFORMS.flatMap((platform) => platform.accessChecks ?? []).map(onTable),
];
