import { once } from '../../../model/support/collections';
import { derived } from '../../../model/objects/estate';
import { assignsAnyRole, RoleLookup } from '../access/delegation';
import { ROLE_DEFINITION } from '../kinds';
import { assignableScopesOf, roleDefinedBy, roleWithGuid } from './roles';
import { Scope, scopeContains } from '../arm/scopes';

/** What conditions on assigning need to know about the roles of an estate. */
export const roleLookupOf = derived((estate): RoleLookup => {
  const assigners = once(() =>
    estate
      .all(ROLE_DEFINITION)
      .map((definition) => ({ definition, role: roleDefinedBy(estate, definition) }))
      .filter(({ role }) => role.isCustom && assignsAnyRole(role))
      .map(({ definition, role }) => ({ role, assignable: assignableScopesOf(estate, definition) })),
  );
  const overlap = (one: Scope, other: Scope): boolean =>
    scopeContains(estate.config, one, other) === 'yes' || scopeContains(estate.config, other, one) === 'yes';
  return {
    withGuid: (guid) => roleWithGuid(estate, guid),
    customAssignersAt: (scope) =>
      assigners()
        .filter(({ assignable }) => assignable.some((each) => overlap(each, scope)))
        .map(({ role }) => role),
  };
});
