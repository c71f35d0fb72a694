import type { Check } from '../../../model/findings/check';
import { getOrAdd, groupBy } from '../../../model/support/collections';
import type { Estate } from '../../../model/objects/estate';
import { principalOf } from '../../../model/config/inventory';
import { Manifest, mention } from '../../../model/objects/manifest';
import { quote } from '../../../model/support/text';
import { CLUSTER_ROLE_BINDING, ROLE_BINDING } from '../../kubernetes/kinds';
import { systemNameFault } from '../../kubernetes/system-names';
import { BINDING_KINDS } from '../kinds';
import { principalFault } from '../principals';

/** One way to write the name of a user or a group, and where it is written. */
interface Spelling {
  readonly isGroup: boolean;
  readonly name: string;
  readonly uses: { readonly binding: Manifest; readonly field: string }[];
  isConfigured: boolean;
}

function spellingsIn(estate: Estate): Spelling[] {
  const [users, groups] = [new Map<string, Spelling>(), new Map<string, Spelling>()];
  const spellingOf = (isGroup: boolean, name: string): Spelling =>
    getOrAdd(isGroup ? groups : users, name, () => ({ isGroup, name, uses: [], isConfigured: false }));

  for (const group of Object.values(estate.config.groups ?? {}))
    spellingOf(true, principalOf(group)).isConfigured = true;
  for (const { id, principals = [] } of Object.values(estate.config.users ?? {})) {
    for (const name of [id, ...principals]) spellingOf(false, name).isConfigured = true;
  }
  for (const binding of BINDING_KINDS.flatMap((kind) => estate.all(kind))) {
    const { userPrincipalName: user, groupPrincipalName: group } = binding.body;
    if (user) spellingOf(false, user).uses.push({ binding, field: '/userPrincipalName' });
    if (group) spellingOf(true, group).uses.push({ binding, field: '/groupPrincipalName' });
  }
  for (const binding of [...estate.all(ROLE_BINDING), ...estate.all(CLUSTER_ROLE_BINDING)]) {
    binding.body.subjects?.forEach(({ kind, name }, index) => {
      if (!name || (kind !== 'User' && kind !== 'Group')) return;
      spellingOf(kind === 'Group', name).uses.push({ binding, field: `/subjects/${index}/name` });
    });
  }
  return [...users.values(), ...groups.values()];
}

/** Other checks report a name that cannot be right whatever its case. */
function canMatch({ isGroup, name }: Spelling): boolean {
  return !systemNameFault(isGroup, name) && !(name.includes('://') && principalFault(name, isGroup));
}

/** The config is the best evidence of the right spelling, then an export, then the number of bindings. */
function mostLikely(spellings: readonly Spelling[]): Spelling {
  const isExported = ({ uses }: Spelling): boolean => uses.some(({ binding }) => binding.body.metadata?.uid);
  const [mostUsed] = [...spellings].sort((left, right) => right.uses.length - left.uses.length);
  return spellings.find(({ isConfigured }) => isConfigured) ?? spellings.find(isExported) ?? mostUsed;
}

/** Rancher passes a principal to Kubernetes unchanged, in pkg/rbac/common.go, and Kubernetes compares names exactly. */
export const PRINCIPAL_CASE_CHECK: Check = {
  id: 'subject-differs-by-case',
  effect: 'ineffective',
  summary: 'Two names of a user or group differ only by case. Names are compared exactly, so one matches no login.',
  remedy: 'Use the spelling of the identity provider everywhere. If both exist, list both in the config.',
  run(estate, report) {
    const byLowerCase = groupBy(spellingsIn(estate), ({ isGroup, name }) => `${isGroup} ${name.toLowerCase()}`);
    for (const all of byLowerCase.values()) {
      const spellings = all.length > 1 ? all.filter(canMatch) : [];
      if (spellings.length < 2) continue;
      const likely = mostLikely(spellings);
      const source = likely.isConfigured ? 'the config' : mention(likely.uses[0].binding);
      for (const { name, uses } of spellings.filter((each) => each !== likely && !each.isConfigured)) {
        const message =
          `${quote(name)} differs only by case from ${quote(likely.name)} in ${source}, and names are compared ` +
          'exactly; use the spelling of the identity provider in both';
        for (const { binding, field } of uses) report(binding, field, message);
      }
    }
  },
};
