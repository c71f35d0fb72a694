import type { RoleTemplateRules } from '../../../imports/management.cattle.io';
import { segmentsOf } from '../../model/support/json';
import type { CallSite } from '../../synth/call-site';
import type { WrittenRule } from '../rules';

/** Rules as the imported types spell them. Undefined for none, so that no empty list is emitted. */
export function importedRules(written: readonly WrittenRule[]): RoleTemplateRules[] | undefined {
  if (written.length === 0) return undefined;
  return written.map(({ rule }) => ({ nonResourceUrLs: rule.nonResourceURLs, ...rule }));
}

/** The call that wrote the rule at `field`, given the rule lists by their pointers. */
export function siteOfRule(lists: ReadonlyMap<string, readonly WrittenRule[]>, field: string): CallSite | undefined {
  for (const [list, rules] of lists) {
    if (field.startsWith(`${list}/`)) return rules[Number(segmentsOf(field.slice(list.length))[0])]?.site;
  }
  return undefined;
}
