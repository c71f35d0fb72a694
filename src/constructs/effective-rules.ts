import { derived, Estate } from '../model/objects/estate';
import { identityOf, keyOf, Manifest } from '../model/objects/manifest';
import { EffectiveRules, toEffectiveRules } from '../model/rules/effective-rules';
import { isJsonObject } from '../model/support/json';
import { resolveAnyRancherRole } from '../platforms/crossplane';
import { CLUSTER_ROLE, ROLE, RoleFields } from '../platforms/kubernetes/kinds';
import { resolveRole } from '../platforms/kubernetes/roles';
import { refuseArgument } from './arguments';

/** By the identity that their JSON states, before the config's defaults apply. */
const byWrittenIdentity = derived(
  ({ manifests }) =>
    new Map(manifests.filter(({ origin }) => !origin).map((each) => [keyOf(identityOf(each.document.json)), each])),
);

/** Undefined unless the JSON is that of one of the roles. */
export function effectiveRulesIn(roles: Estate, json: unknown): EffectiveRules | undefined {
  if (!isJsonObject(json) || typeof json.kind !== 'string') refuseArgument('the manifest', json, "an object's JSON");
  const manifest = byWrittenIdentity(roles).get(keyOf(identityOf(json)));
  if (!manifest) return undefined;
  const resolution =
    manifest.type === ROLE || manifest.type === CLUSTER_ROLE
      ? resolveRole(roles, manifest as Manifest<RoleFields>)
      : resolveAnyRancherRole(roles, manifest);
  return resolution && toEffectiveRules(resolution);
}
