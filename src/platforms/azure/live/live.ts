import type { LiveRules } from '../../../model/live';
import { Difference, differences } from '../../../model/objects/differences';
import type { Estate } from '../../../model/objects/estate';
import type { JsonObject } from '../../../model/support/json';
import { Manifest, mention } from '../../../model/objects/manifest';
import { abridged, hasPlaceholder } from '../../../model/support/text';
import { Assignment, toAssignment } from '../objects/assignments';
import { eligibilitiesOf } from '../objects/eligibility';
import { credentialsOf, trustOf } from '../objects/federation';
import { AssignmentManifest, AzureManifest, DefinitionManifest, ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../kinds';
import { describeGrant } from '../checks/lead-with-grant';
import { azureNameOf } from '../objects/operator';
import { assignableScopesOf, roleDefinedBy } from '../objects/roles';
import { compareGrants } from './sameness';

export function isAzureObject({ type }: Manifest): boolean {
  return type === ROLE_ASSIGNMENT || type === ROLE_DEFINITION;
}

function isAzureBuiltIn(estate: Estate, manifest: Manifest): boolean {
  return manifest.type === ROLE_DEFINITION && !roleDefinedBy(estate, manifest as DefinitionManifest).isCustom;
}

function assignmentOf(estate: Estate, manifest: Manifest): Assignment | undefined {
  return manifest.type === ROLE_ASSIGNMENT ? toAssignment(estate, manifest as AssignmentManifest) : undefined;
}

/** Azure knows an object by its GUID, whatever its name in Kubernetes is. */
export function guidOf(estate: Estate, manifest: Manifest): string | undefined {
  const guid = azureNameOf(estate.config, manifest as AzureManifest);
  return hasPlaceholder(guid) ? undefined : guid;
}

/** Equal for two objects that Azure refuses as duplicates. */
function azureGrantKeyOf(estate: Estate, manifest: Manifest): string | undefined {
  const roleName = (manifest as DefinitionManifest).body.spec?.roleName;
  return assignmentOf(estate, manifest)?.grantKey ?? roleName?.toLowerCase();
}

/** `az role assignment list` covers one subscription or one scope. The narrowest description comes first. */
function azureListingsOf(estate: Estate, manifest: Manifest): string[] {
  const assignment = assignmentOf(estate, manifest);
  if (!assignment) return ['Azure role definitions'];
  const { segments = [], key } = assignment.scope;
  const root = segments[0] === 'subscriptions' ? `subscription ${segments[1]}` : key;
  const isKnown = segments.length > 0 && !hasPlaceholder(root);
  return [...(isKnown ? [`Azure role assignments in ${root}`] : []), 'Azure role assignments'];
}

function comparableDefinition(estate: Estate, definition: DefinitionManifest): JsonObject {
  const { roleName, description, permissions = [] } = definition.body.spec ?? {};
  const lowerCased = (actions: readonly string[] = []): string[] => actions.map((action) => action.toLowerCase());
  const scopes = assignableScopesOf(estate, definition);
  return {
    roleName,
    description,
    permissions: permissions.map(({ actions, notActions, dataActions, notDataActions }) => ({
      actions: lowerCased(actions),
      notActions: lowerCased(notActions),
      dataActions: lowerCased(dataActions),
      notDataActions: lowerCased(notDataActions),
    })),
    assignableScopesReferences: scopes.every(({ segments }) => segments) ? scopes.map(({ key }) => key) : undefined,
  };
}

/** The access in exports that has no object of Git to be compared with, a sentence for each cause. */
function azureNotCompared(git: Estate, live: Estate): string[] {
  const keysInGit = new Set(eligibilitiesOf(git).map(({ grantKey }) => grantKey));
  const eligible = eligibilitiesOf(live)
    .filter(({ grantKey }) => !keysInGit.has(grantKey))
    .map((each) => `${describeGrant(live, each)} at ${each.scope.text}`);
  const trustInGit = new Set(credentialsOf(git).map(trustOf));
  const trusted = credentialsOf(live)
    .filter((each) => !trustInGit.has(trustOf(each)))
    .map(({ manifest, subject = 'a workload' }) => `${mention(manifest)} for ${subject}`);
  const NOT_IN_GIT = "that neither Git nor 'existing' has";
  return [
    ...(eligible.length > 0 ? [`PIM eligibility ${NOT_IN_GIT}: ${abridged(eligible)}`] : []),
    ...(trusted.length > 0 ? [`federated credentials ${NOT_IN_GIT}: ${abridged(trusted)}`] : []),
  ];
}

const FIELDS = { scope: '/spec/owner', role: '/spec/roleDefinitionReference', principal: '/spec/principalId' };

/** Compares by meaning, since a manifest and a listing write scopes and roles in different ways. */
function azureDifferences(git: Estate, wanted: Manifest, estate: Estate, live: Manifest): Difference[] {
  const [one, other] = [assignmentOf(git, wanted), assignmentOf(estate, live)];
  if (!one || !other) {
    const wantedSpec = comparableDefinition(git, wanted as DefinitionManifest);
    const liveSpec = comparableDefinition(estate, live as DefinitionManifest);
    // A scope that is given as an object may have no known ID.
    if (!wantedSpec.assignableScopesReferences || !liveSpec.assignableScopesReferences)
      wantedSpec.assignableScopesReferences = liveSpec.assignableScopesReferences;
    return differences(wantedSpec, liveSpec, false, '/spec');
  }
  const textsOf = ({ scope, role, principal }: Assignment): Record<keyof typeof FIELDS, string> => ({
    scope: scope.text,
    role: role.name,
    principal: principal.text,
  });
  const rest = ({ condition, manifest }: Assignment): JsonObject => ({
    // White space outside quotes means nothing.
    condition: condition?.replace(/('[^']*')|\s+/g, (_, quoted?: string) => quoted ?? ' ').trim(),
    description: manifest.body.spec?.description,
  });
  return [
    ...compareGrants(git.config, one, other).differing.map((part) => ({
      field: FIELDS[part],
      wanted: textsOf(one)[part],
      live: textsOf(other)[part],
    })),
    ...differences(rest(one), rest(other), false, '/spec'),
  ];
}

export const LIVE_IN_AZURE: LiveRules = {
  kinds: [
    {
      kinds: [ROLE_ASSIGNMENT, ROLE_DEFINITION],
      // Azure itself says which definitions are built in, and nobody else can write those.
      ownership: (estate, manifest) =>
        isAzureBuiltIn(estate, manifest)
          ? { sort: 'built-in', description: 'a built-in role', verdict: 'derived' }
          : undefined,
      exportsHolding: azureListingsOf,
      grantKey: azureGrantKeyOf,
      cloudName: guidOf,
      contentDifferences: ({ git, wanted, estate, live }) => azureDifferences(git, wanted, estate, live),
    },
  ],
  notCompared: azureNotCompared,
};
