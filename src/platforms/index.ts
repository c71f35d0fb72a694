import type { PlatformGuardrail } from '../model/access/guard';
import type { QuestionRules } from '../model/access/questions';
import type { ChangeCheck } from '../model/objects/change';
import type { Check } from '../model/findings/check';
import type { AnyDomain } from '../model/access/domain';
import { Estate } from '../model/objects/estate';
import type { Kind } from '../model/objects/kind';
import { isCheckedKind } from '../model/objects/kind';
import type { LiveRules } from '../model/live';
import type { Platform, RoleEntry } from '../model/platform';
import { azure } from './azure';
import { AZURE_QUESTIONS } from './azure/access/question-rules';
import { AZURE } from './azure/domain';
import { LIVE_IN_AZURE } from './azure/live/live';
import { APPLIER_GUARDRAILS } from './clusters/applier-guardrails';
import { KUBERNETES } from './clusters/domain';
import { isHeldClusterWide } from './rancher/held-cluster-wide';
import { LIVE_IN_CLUSTERS } from './clusters/live';
import { OWNED_OBJECT_CHECKS } from './clusters/live/owned-checks';
import { CLUSTER_QUESTIONS } from './clusters/questions';
import { SUBJECT_RISK_CHECKS } from './clusters/subject-risks';
import { identityChecks } from './common/identity-checks';
import { METADATA_CHECKS } from './common/metadata-checks';
import { NAMESPACE_PRUNED, REMOVED_NAMESPACE_IN_USE } from './common/removed-namespaces';
import { SHAPE_CHECKS } from './common/shape-checks';
import { crossplane } from './crossplane';
import { LIVE_IN_CROSSPLANE } from './crossplane/live';
import { dynamicSchema } from './dynamic-schema';
import { LIVE_SCHEMAS } from './dynamic-schema/live';
import { kubernetes } from './kubernetes';
import { ruleChecks } from './kubernetes/rule-checks';
import { rancher } from './rancher';

export const PLATFORMS: readonly Platform[] = [kubernetes, rancher, crossplane, azure, dynamicSchema];

export const DOMAINS: readonly AnyDomain[] = [KUBERNETES, AZURE];

export const LIVE_RULES: readonly LiveRules[] = [LIVE_IN_CLUSTERS, LIVE_IN_CROSSPLANE, LIVE_IN_AZURE, LIVE_SCHEMAS];

export { clusterName } from './rancher/places';
export const QUESTION_RULES: readonly QuestionRules[] = [AZURE_QUESTIONS, CLUSTER_QUESTIONS];

// What the report's forms offer.
export { actionWords, scopeChoices } from './azure/access/choices';
export { clusterChoices, requestWords } from './clusters/choices';

/** Guardrails that only one platform can judge. */
export const PLATFORM_GUARDRAILS: readonly PlatformGuardrail[] = APPLIER_GUARDRAILS;

/** Risks in who gets a role and how, whatever its rules are. */
export const SUBJECT_RISKS: readonly Check[] = SUBJECT_RISK_CHECKS;

export const KINDS: readonly Kind[] = PLATFORMS.flatMap((platform) => platform.kinds);

/** The kinds that are checked against a schema: roles, projects, bindings and dynamic schemas. */
export const CHECKED_KINDS: readonly Kind[] = KINDS.filter(isCheckedKind);

export const PLATFORM_CHECKS: readonly Check[] = [
  ...identityChecks(PLATFORMS),
  ...SHAPE_CHECKS,
  ...METADATA_CHECKS,
  ...ruleChecks((estate) => PLATFORMS.flatMap((platform) => platform.ruleLists?.(estate) ?? []), isHeldClusterWide),
  ...PLATFORMS.flatMap((platform) => platform.checks),
  ...OWNED_OBJECT_CHECKS,
];

export const CHANGE_CHECKS: readonly ChangeCheck[] = [
  ...PLATFORMS.flatMap((platform) => platform.changeChecks ?? []),
  NAMESPACE_PRUNED,
  REMOVED_NAMESPACE_IN_USE,
];

const PLATFORM_OF = new Map(PLATFORMS.flatMap((platform) => platform.kinds.map((kind) => [kind, platform] as const)));

export function platformOf(kind: Kind | undefined): Platform | undefined {
  return kind && PLATFORM_OF.get(kind);
}

/** Every role of an estate, built-in ones included. */
export function rolesIn(estate: Estate): RoleEntry[] {
  return PLATFORMS.flatMap((platform) => platform.roles?.(estate) ?? []);
}

/** The names of the installations that an estate reaches through a provider, even if there is only one. */
export function installationsIn(estate: Estate): string[] {
  return PLATFORMS.flatMap((platform) => platform.installations?.(estate) ?? []);
}
