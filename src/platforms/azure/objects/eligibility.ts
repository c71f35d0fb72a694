import { derived } from '../../../model/objects/estate';
import { valueAt } from '../../../model/support/json';
import type { Manifest } from '../../../model/objects/manifest';
import { ELIGIBILITY } from '../resource-kinds';
import { Assignment, toAssignment } from './assignments';
import { configMapEntry } from './identities';
import { AssignmentManifest, AssignmentSpec } from '../kinds';
import { textAt } from './references';

/** The fields that name the grant, which are those of an assignment. The object's shape has not been checked. */
function grantIn(manifest: Manifest): AssignmentSpec {
  const texts = (parent: string, ...fields: string[]): object =>
    Object.fromEntries(fields.map((field) => [field, textAt(manifest, `${parent}/${field}`)]));
  const reference = ['armId', 'group', 'kind', 'name'];
  return {
    ...texts('/spec', 'principalId', 'principalType', 'condition'),
    owner: texts('/spec/owner', ...reference),
    roleDefinitionReference: texts('/spec/roleDefinitionReference', ...reference, 'wellKnownName'),
    principalIdFromConfig: configMapEntry(valueAt(manifest.body, '/spec/principalIdFromConfig')),
  };
}

/** The requests that make a principal eligible for a role through PIM. */
export const eligibilitiesOf = derived((estate): readonly Assignment[] =>
  estate
    .all(ELIGIBILITY)
    .filter((each) => !/Remove|Deactivate/i.test(textAt(each, '/spec/requestType') ?? ''))
    .map((manifest) => {
      const body = { metadata: manifest.body.metadata, spec: grantIn(manifest) };
      // ASO's table of releases and its default names are those of an assignment.
      const assignment = toAssignment(estate, { ...manifest, kind: 'RoleAssignment', body, live: undefined });
      return { ...assignment, manifest: manifest as AssignmentManifest, azureName: undefined };
    }),
);
