import type { Check } from '../../model/check';
import { derived } from '../../model/estate';
import { addActionCauses } from './action-causes';
import { AZURE_RISKS } from './azure-risks';
import { BORROWING_CHECKS } from './borrowed-identities';
import { Causes } from './causes';
import { RULE_RISKS } from './hazards';
import { HOLDER_CHECKS } from './holders';
import { FULL_CONTROL, WILDCARD } from './kubernetes-risks';
import { checkInfoOf, Risk } from './risk';
import { RuleCauses } from './rule-causes';

const findingsByRisk = derived((estate) => {
  const causes = new Causes(estate.config.disabledChecks);
  const rules = new RuleCauses(estate, causes);
  rules.addTemplates();
  rules.addGlobalRoles();
  rules.addKubernetesRoles();
  addActionCauses(estate, causes);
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

export const RISK_CHECKS: readonly Check[] = [
  ...[FULL_CONTROL, ...RULE_RISKS, WILDCARD, ...AZURE_RISKS].map(checkOf),
  ...HOLDER_CHECKS,
  ...BORROWING_CHECKS,
];
