import { Check, CheckInfo, CONFIG } from '../../model/findings/check';
import { unique } from '../../model/support/collections';
import { doubtOf } from '../../model/access/doubt';
import { InputError } from '../../model/support/errors';
import { derived, Estate } from '../../model/objects/estate';
import type { Breach } from '../../model/access/guard';
import { pointer, valueAt } from '../../model/support/json';
import { keyOf, mention } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { PLATFORMS } from '../../platforms';
import { tableOf } from '../../platforms/access-table';
import { objectsHidingGrants } from '../../platforms/unanalysed-objects';
import { judgeBoundary } from './boundary';
import { judgeForbid } from './forbid';
import { judgeRequire } from './require';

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
export const UNDECIDED = guardrail(
  'guardrail-undecided',
  'A guardrail cannot be decided: it holds a mistake, selects nothing, or depends on something that the input does not tell.',
  'Fix the guardrail, or supply what the message names under `existing` or in the inventory.',
);

interface Verdict extends Breach {
  readonly check: CheckInfo;
  /** The guardrail's place in the config. */
  readonly field: string;
}

const PLATFORM_GUARDRAILS = PLATFORMS.flatMap((platform) => platform.guardrails ?? []);

function verdictsOn(check: CheckInfo, path: readonly string[], judge: () => Breach[]): Verdict[] {
  const field = pointer('guardrails', ...path);
  const name = `guardrail ${quote(path[path.length - 1])}`;
  try {
    return judge().map(({ culprit, message, key, doubt }) =>
      doubt === undefined
        ? { check, field, culprit, key, message: `${name} is broken: ${message}` }
        : { check: UNDECIDED, field, culprit, key, message: `${name} cannot be decided, as ${doubt.text}: ${message}` },
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ check: UNDECIDED, field, key: '', message: `${name} cannot be decided: ${error.message}` }];
  }
}

function hiddenGrants(estate: Estate): Breach[] {
  return objectsHidingGrants(estate).map((culprit) => ({
    culprit,
    key: keyOf(culprit),
    doubt: doubtOf('not-analysed', culprit, 'an object is not analysed'),
    message: `${mention(culprit)} may grant access`,
  }));
}

const verdictsOf = derived((estate: Estate): Verdict[] => {
  const { forbid = {}, require: required = {}, boundary = {} } = estate.config.guardrails ?? {};
  const table = tableOf(estate);
  return [
    ...Object.entries(forbid).flatMap(([name, each]) =>
      verdictsOn(FORBID, ['forbid', name], () => [...judgeForbid(table, each), ...hiddenGrants(estate)]),
    ),
    ...Object.entries(required).flatMap(([name, each]) =>
      verdictsOn(REQUIRE, ['require', name], () => judgeRequire(table, each)),
    ),
    ...Object.entries(boundary).flatMap(([name, each]) =>
      verdictsOn(BOUNDARY, ['boundary', name], () => [...judgeBoundary(table, each), ...hiddenGrants(estate)]),
    ),
    ...PLATFORM_GUARDRAILS.flatMap(({ check, name, judge }) => verdictsOn(check, [name], () => judge(table))),
  ];
});

const INFOS = unique([FORBID, REQUIRE, BOUNDARY, ...PLATFORM_GUARDRAILS.map(({ check }) => check), UNDECIDED]);

export const GUARDRAIL_CHECKS: readonly Check[] = INFOS.map((info) => ({
  ...info,
  judgesUnknownFields: true,
  run(estate, report) {
    for (const { check, culprit, field, message, key } of verdictsOf(estate)) {
      if (check !== info) continue;
      const findingKey = { group: field, detail: key };
      const isReportOnly = valueAt(estate.config, `${field}/reportOnly`) === true;
      const [text, severity] = isReportOnly ? [`report-only ${message}`, 'note' as const] : [message];
      if (culprit?.isManaged) report(culprit, '', text, severity, findingKey);
      else report(CONFIG, field, text, severity, findingKey);
    }
  },
}));
