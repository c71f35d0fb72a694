import { Check, CheckInfo, CONFIG } from '../../model/check';
import { InputError } from '../../model/errors';
import { derived, Estate } from '../../model/estate';
import { pointer } from '../../model/json';
import { mention } from '../../model/manifest';
import { quote } from '../../model/text';
import { PLATFORM_CHECKS } from '../../platforms';
import { runCheck } from '../run-check';
import { EscalationCheck } from './applier';
import { judgeBoundary } from './boundary';
import { judgeForbid } from './forbid';
import { judgeRequire } from './require';
import type { Breach } from './verdict';

const guardrail = (id: string, summary: string, remedy: string): CheckInfo => ({
  id,
  effect: 'forbidden',
  summary,
  remedy,
});

const FORBID = guardrail(
  'guardrail-forbid',
  'Someone has access that a `forbid` guardrail denies.',
  'Remove the access, or exempt the subject in the guardrail.',
);
const REQUIRE = guardrail(
  'guardrail-require',
  'Someone lacks access that a `require` guardrail demands.',
  'Restore the access, or change the guardrail.',
);
const BOUNDARY = guardrail(
  'guardrail-boundary',
  'A role or subject exceeds its `boundary` guardrail.',
  'Narrow the role or the grant, or widen the guardrail.',
);
const APPLIER = guardrail(
  'guardrail-applier',
  "Rancher's escalation check will refuse an object, since the `applier` does not hold all that it grants.",
  'Give the applier the rules that the message lists.',
);
const UNDECIDED = guardrail(
  'guardrail-undecided',
  'A guardrail cannot be decided: it holds a slip, selects nothing, or hangs on something that the input does not tell.',
  'Mend the guardrail, or supply what the message names under `existing` or in the inventory.',
);

interface Verdict extends Breach {
  readonly check: CheckInfo;
  /** The guardrail's place in the config. */
  readonly field: string;
}

const verdictsOf = derived((estate: Estate): Verdict[] => {
  const {
    forbid = {},
    require: required = {},
    boundary = {},
    applier,
    crossplaneApplier,
  } = estate.config.guardrails ?? {};
  const judged = (check: CheckInfo, path: string[], judge: () => Breach[]): Verdict[] => {
    const [field, name] = [pointer('guardrails', ...path), `guardrail ${quote(path[path.length - 1])}`];
    try {
      return judge().map(({ culprit, message, doubt }) =>
        doubt === undefined
          ? { check, field, culprit, message: `${name} is broken: ${message}` }
          : { check: UNDECIDED, field, culprit, message: `${name} cannot be decided, as ${doubt}: ${message}` },
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ check: UNDECIDED, field, message: `${name} cannot be decided: ${error.message}` }];
    }
  };
  const unread = (): Breach[] =>
    PLATFORM_CHECKS.filter(({ id }) => id === 'embedded-object')
      .flatMap((check) => runCheck(estate, check))
      .flatMap(([culprit]) =>
        culprit === CONFIG
          ? []
          : [{ culprit, doubt: 'an object is not analysed', message: `${mention(culprit)} may grant access` }],
      );
  const usesCrossplane = (): boolean => estate.manifests.some(({ origin, isManaged }) => origin && isManaged);

  return [
    ...Object.entries(forbid).flatMap(([name, each]) =>
      judged(FORBID, ['forbid', name], () => [...judgeForbid(estate, each), ...unread()]),
    ),
    ...Object.entries(required).flatMap(([name, each]) =>
      judged(REQUIRE, ['require', name], () => judgeRequire(estate, each)),
    ),
    ...Object.entries(boundary).flatMap(([name, each]) =>
      judged(BOUNDARY, ['boundary', name], () => [...judgeBoundary(estate, each), ...unread()]),
    ),
    ...judged(APPLIER, ['applier'], () => {
      if (!applier) return [];
      if (!crossplaneApplier && usesCrossplane())
        throw new InputError(
          "Crossplane's provider applies some objects, as another identity; name it under 'crossplaneApplier'",
        );
      return new EscalationCheck(estate, applier).breaches(({ origin }) => !origin);
    }),
    ...judged(APPLIER, ['crossplaneApplier'], () =>
      crossplaneApplier
        ? new EscalationCheck(estate, crossplaneApplier).breaches(({ origin }) => origin !== undefined)
        : [],
    ),
  ];
});

export const GUARDRAIL_CHECKS: readonly Check[] = [FORBID, REQUIRE, BOUNDARY, APPLIER, UNDECIDED].map((info) => ({
  ...info,
  judgesUnknownFields: true,
  run(estate, report) {
    for (const { check, culprit, field, message } of verdictsOf(estate)) {
      if (check === info) report(culprit?.isManaged ? culprit : CONFIG, culprit?.isManaged ? '' : field, message);
    }
  },
}));
