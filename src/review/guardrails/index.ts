import type { AccessTable } from '../../model/access/access';
import type { NameDoubt } from '../../model/access/questions';
import type { BoundaryGuardrail, ForbidGuardrail } from '../../model/config/guardrails';
import { Check, CheckInfo, CONFIG } from '../../model/findings/check';
import { unique } from '../../model/support/collections';
import { doubtOf } from '../../model/access/doubt';
import { InputError } from '../../model/support/errors';
import { derived, Estate } from '../../model/objects/estate';
import type { Breach } from '../../model/access/guard';
import { pointer, valueAt } from '../../model/support/json';
import { quote } from '../../model/support/text';
import { PLATFORM_GUARDRAILS } from '../../platforms';
import { tableOf } from '../../platforms/access-table';
import { gapsAt, grantingGapsOf } from '../gaps';
import { doubtsAboutNames, forbiddenDefaults, stockDefaultsOf } from './blind-spots';
import { judgeBoundary } from './boundary';
import { judgeForbid } from './forbid';
import { guardedParts } from './guard';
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

const INCOMPLETE: CheckInfo = {
  id: 'guardrail-incomplete',
  effect: 'advice',
  summary: "A guardrail names something that the input lacks, or one of Rancher's stock default roles goes against it.",
  remedy: 'Correct the name or add it to the config. To switch a default role off, restate it without its flag.',
};

interface Verdict extends Breach {
  readonly check: CheckInfo;
  /** The guardrail's place in the config. */
  readonly field: string;
}

/** How one guardrail is judged. */
interface Judge {
  breaches(): Breach[];
  nameDoubts?(): NameDoubt[];
  /** The breaches by stock default roles. */
  byDefaults?(): Breach[];
}

function verdictsOn(check: CheckInfo, path: readonly string[], judge: Judge): Verdict[] {
  const field = pointer('guardrails', ...path);
  const name = `guardrail ${quote(path[path.length - 1])}`;
  try {
    const breaches = judge.breaches().map(({ culprit, message, key, doubt, isGap }) =>
      doubt === undefined
        ? { check, field, culprit, key, message: `${name} is broken: ${message}` }
        : {
            check: UNDECIDED,
            field,
            culprit,
            key,
            isGap,
            message: `${name} cannot be decided, as ${doubt.text}: ${message}`,
          },
    );
    const ofNames = (judge.nameDoubts?.() ?? []).map(({ level, text }) =>
      level === 'unknown'
        ? { check: INCOMPLETE, field, key: level, message: `${name} may guard nothing: ${text}` }
        : { check: UNDECIDED, field, key: level, message: `${name} cannot be decided: ${text}` },
    );
    const ofDefaults = (judge.byDefaults?.() ?? [])
      .filter(({ doubt }) => !doubt)
      .slice(0, 1)
      .map(({ message }) => ({
        check: INCOMPLETE,
        field,
        key: 'defaults',
        message: `${name} leaves out Rancher's stock default roles, by which ${message}`,
      }));
    return [...breaches, ...ofNames, ...ofDefaults];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ check: UNDECIDED, field, key: '', message: `${name} cannot be decided: ${error.message}` }];
  }
}

/** A gap that is known to grant may break any guardrail whose places it reaches. A route can start anywhere. */
function hiddenGrants(
  table: AccessTable,
  guardrail: ForbidGuardrail | BoundaryGuardrail,
  isAnywhere = false,
): Breach[] {
  if (grantingGapsOf(table.estate).length === 0) return [];
  const gaps = guardedParts(table, guardrail).flatMap(({ access, guard }) => {
    if (isAnywhere) return gapsAt(access, []);
    return guard.rights.length > 0 ? gapsAt(access, guard.places) : [];
  });
  return unique(gaps).map(({ manifest, key, text }) => ({
    culprit: manifest?.document.gap ? undefined : manifest,
    key,
    doubt: doubtOf('not-analysed', key, 'something that grants access is not analysed'),
    message: `${text}; if that is accepted, list it under 'inert' with 'mayGrant'`,
    isGap: true,
  }));
}

/** @param partOf Chooses what is judged of each guardrail. */
function judgeAll(estate: Estate, partOf: (judge: Judge) => Judge): Verdict[] {
  const on: typeof verdictsOn = (check, path, judge) => verdictsOn(check, path, partOf(judge));
  const { forbid = {}, require: required = {}, boundary = {} } = estate.config.guardrails ?? {};
  const table = tableOf(estate);
  return [
    ...Object.entries(forbid).flatMap(([name, each]) =>
      on(FORBID, ['forbid', name], {
        breaches: () => [...judgeForbid(table, each), ...hiddenGrants(table, each, each.indirect)],
        nameDoubts: () => doubtsAboutNames(table, each),
        byDefaults: () => forbiddenDefaults(table, each),
      }),
    ),
    ...Object.entries(required).flatMap(([name, each]) =>
      on(REQUIRE, ['require', name], { breaches: () => judgeRequire(table, each) }),
    ),
    ...Object.entries(boundary).flatMap(([name, each]) =>
      on(BOUNDARY, ['boundary', name], {
        breaches: () => [...judgeBoundary(table, each), ...hiddenGrants(table, each, true)],
        // A mistake in its places makes it stricter, which shows.
        nameDoubts: () => doubtsAboutNames(table, {}, each.subjects),
        byDefaults: () => judgeBoundary(table, each, stockDefaultsOf(estate)),
      }),
    ),
    ...PLATFORM_GUARDRAILS.flatMap(({ check, name, judge }) => on(check, [name], { breaches: () => judge(table) })),
  ];
}

const verdictsOf = derived((estate) => judgeAll(estate, (judge) => ({ ...judge, byDefaults: undefined })));
// Most estates have some of these notes. A comparison looks them up on its old side, and must not judge all grants for that.
const blindSpotsOf = derived((estate) => judgeAll(estate, (judge) => ({ ...judge, breaches: () => [] })));

const INFOS = unique([
  FORBID,
  REQUIRE,
  BOUNDARY,
  ...PLATFORM_GUARDRAILS.map(({ check }) => check),
  UNDECIDED,
  INCOMPLETE,
]);

export const GUARDRAIL_CHECKS: readonly Check[] = INFOS.map((info) => ({
  ...info,
  judgesUnknownFields: true,
  run(estate, report) {
    const verdicts = info === INCOMPLETE ? blindSpotsOf(estate) : verdictsOf(estate);
    for (const { check, culprit, field, message, key, isGap } of verdicts) {
      if (check !== info) continue;
      const findingKey = { group: field, detail: key, isGap };
      const isReportOnly = valueAt(estate.config, `${field}/reportOnly`) === true;
      const [text, severity] = isReportOnly ? [`report-only ${message}`, 'note' as const] : [message];
      if (culprit?.isManaged) report(culprit, '', text, severity, findingKey);
      else report(CONFIG, field, text, severity, findingKey);
    }
  },
}));
