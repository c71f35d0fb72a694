import { NO_SETTINGS } from '../../model/objects/estate';
import type { Kind } from '../../model/objects/kind';
import { compactRule } from '../../model/rules/rule';
import { mergeRules } from '../../model/rules/rule-merge';
import { listed } from '../../model/support/text';
import { withoutRetired } from '../../platforms/kubernetes/rule-subtract';
import { openEstate } from '../../platforms/open-estate';
import { builtInRoles, rancherCatalog, targetRelease } from '../../platforms/rancher/catalog';
import { WHOLE_LOCAL_CLUSTER } from '../../platforms/rancher/global-role-sections';
import { isCatalogued } from '../../platforms/rancher/releases';
import { resolveRancherRole } from '../../platforms/rancher/resolve';
import { refuseArgument } from '../arguments';
import { Rules } from '../rules';

export function builtInRules(type: Kind, name: string, rancherVersion?: string): Rules {
  const config = { rancherVersion };
  if (rancherVersion === '' || !isCatalogued(config)) {
    refuseArgument('the Rancher version', rancherVersion, listed(Object.keys(rancherCatalog().releases), 'or'));
  }
  const role = builtInRoles(type, config).get(name);
  const resolution = role && resolveRancherRole(openEstate([], { ...NO_SETTINGS, config }), role);
  if (!resolution) throw new Error(`Rancher ${targetRelease(config)} has no built-in ${type.kind} '${name}'`);
  const held = resolution.rules.filter(({ where }) => where === undefined || where === WHOLE_LOCAL_CLUSTER);
  return Rules.of(...mergeRules(held.flatMap(({ rule }) => withoutRetired(compactRule(rule)))));
}
