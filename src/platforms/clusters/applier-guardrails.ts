import type { CheckInfo } from '../../model/findings/check';
import { InputError } from '../../model/support/errors';
import type { PlatformGuardrail } from '../../model/access/guard';
import { KUBERNETES } from './domain';
import { EscalationCheck } from '../rancher/applier';
import { accessOf } from '../access-table';
import { allParts, partHolding, partOf } from '../rancher/installations';

const APPLIER: CheckInfo = {
  id: 'guardrail-applier',
  effect: 'forbidden',
  summary: "Rancher's escalation check will refuse an object, since the `applier` does not hold all that it grants.",
  remedy: 'Give the applier the rules that the message lists.',
};

export const APPLIER_GUARDRAILS: readonly PlatformGuardrail[] = [
  {
    check: APPLIER,
    name: 'applier',
    judge(table) {
      const { config, manifests } = table.estate;
      const { applier, crossplaneApplier } = config.guardrails ?? {};
      if (!applier) return [];
      if (!crossplaneApplier && manifests.some(({ origin, isManaged }) => origin && isManaged)) {
        throw new InputError(
          "Crossplane's provider applies some objects, as another identity; name it under 'crossplaneApplier'",
        );
      }
      return new EscalationCheck(accessOf(partOf(table.estate), KUBERNETES), applier).breaches(({ origin }) => !origin);
    },
  },
  {
    check: APPLIER,
    name: 'crossplaneApplier',
    judge(table) {
      const applier = table.estate.config.guardrails?.crossplaneApplier;
      if (!applier) return [];
      return allParts(table.estate).flatMap((part) =>
        new EscalationCheck(accessOf(part, KUBERNETES), applier).breaches(
          (each) => each.origin !== undefined && partHolding(table.estate, each) === part,
        ),
      );
    },
  },
];
