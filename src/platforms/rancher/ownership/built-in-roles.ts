import type { Pair } from '../../../model/live';
import { Difference, differences, itemsNotIn } from '../../../model/objects/differences';
import type { Estate } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { CLAIMED, comparedWith, Evidence } from '../../../model/objects/ownership';
import type { Rule } from '../../../model/rules/rule';
import { covers } from '../../../model/rules/rule-cover';
import { valueAt } from '../../../model/support/json';
import { builtInRoles, rancherCatalog } from '../catalog';
import { sectionsOf } from '../global-role-sections';
import { GLOBAL_ROLE, GlobalRole, ROLE_TEMPLATE, Template } from '../kinds';
import { ADJUSTABLE_FIELDS, globalRolesOf, templatesOf } from '../roles';

function ruleListsOf(role: Manifest): Map<string, readonly Rule[]> {
  if (role.type === GLOBAL_ROLE)
    return new Map(sectionsOf(role as GlobalRole).flatMap(({ field, rules }) => (rules ? [[field, rules]] : [])));
  const { rules = [], externalRules = [] } = (role as Template).body;
  return new Map(Object.entries({ '/rules': rules, '/externalRules': externalRules }));
}

function differencesAt(keys: readonly string[], expected: Manifest, live: Manifest): Difference[] {
  const fields = keys.map((key) => `/${key}`);
  return fields.flatMap((field) => differences(valueAt(expected.body, field), valueAt(live.body, field), false, field));
}

/** How a live role gives more than the expected one. */
function widenings(expected: Manifest, live: Manifest): Difference[] {
  const allowed = ruleListsOf(expected);
  const widened = [...ruleListsOf(live)].filter(([field, rules]) => !covers(allowed.get(field) ?? [], rules));
  return [
    ...widened.map(([field, rules]) => ({ field, wanted: allowed.get(field), live: rules })),
    ...differencesAt(['roleTemplateNames', 'inheritedClusterRoles'], expected, live).filter(
      (each) => itemsNotIn([each.live ?? []].flat(), [each.wanted ?? []].flat()).length > 0,
    ),
    ...differencesAt(['context', 'external'], expected, live),
  ];
}

/** Where the config names no release, a role may be that of any in the catalog. The newest comes first. */
function catalogued({ config }: Estate, { type = ROLE_TEMPLATE, name }: Manifest): Manifest[] {
  const releases = config.rancherVersion ? [config.rancherVersion] : Object.keys(rancherCatalog().releases).reverse();
  return releases.flatMap((rancherVersion) => builtInRoles(type, { rancherVersion }).get(name) ?? []);
}

export function evidenceForBuiltIn(estate: Estate, role: Manifest): Evidence {
  const evidence = catalogued(estate, role).map((expected) =>
    comparedWith(expected, [...differencesAt(ADJUSTABLE_FIELDS, expected, role), ...widenings(expected, role)]),
  );
  return evidence.find(({ verdict }) => verdict === 'derived') ?? evidence[0] ?? CLAIMED;
}

/** A manifest for a built-in role decides only its adjustable fields. The rest comes from its record, or the catalog. */
export function builtInDifferences({ git, wanted, live }: Pair): Difference[] {
  const known = (live.type === GLOBAL_ROLE ? globalRolesOf(git) : templatesOf(git)).get(live.name) ?? wanted;
  const candidates = [known, ...catalogued(git, live)].map((expected) => widenings(expected, live));
  return [
    ...differencesAt(ADJUSTABLE_FIELDS, wanted, live),
    ...(candidates.find((found) => found.length === 0) ?? candidates[0]),
  ];
}
