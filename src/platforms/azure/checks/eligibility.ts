import type { Check } from '../../../model/findings/check';
import { eligibilitiesOf } from '../objects/eligibility';
import { describeGrant } from './lead-with-grant';

export const ELIGIBILITY_CHECKS: readonly Check[] = [
  {
    id: 'azure-eligible-role',
    effect: 'unanalysed',
    summary: 'A principal is eligible for a role through PIM. Whether and when it is activated is not known.',
    remedy: 'Answers that depend on it are unknown. Exempt the principal from a guardrail that it may break.',
    run(estate, report) {
      for (const eligibility of eligibilitiesOf(estate)) {
        const message = `eligible through PIM at ${eligibility.scope.text}; its schedule and approvals are not analysed`;
        report(eligibility.manifest, '/spec', `${describeGrant(estate, eligibility)}: ${message}`);
      }
    },
  },
];
