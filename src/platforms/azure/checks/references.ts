import { Check, forEach } from '../../../model/findings/check';
import { pointer, valueAt } from '../../../model/support/json';
import { isChecked, isUnknown, Manifest } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { hasPlaceholder, listed, quote } from '../../../model/support/text';
import { idMeantBy } from '../arm/data-urls';
import { typePathOf } from '../arm/resource-types';
import { AssignmentManifest, AssignmentSpec, AZURE_KINDS, AzureManifest, DefinitionSpec, Reference } from '../kinds';
import { parseScope } from '../arm/scopes';
import { asoKindOf } from '../objects/aso-kinds';
import { textAt } from '../objects/references';
import { CHECKED_ASO_KINDS, IDENTITY } from '../resource-kinds';

export const ZERO_GUID = '00000000-0000-0000-0000-000000000000';
export const ROLE_FIELD = '/spec/roleDefinitionReference';

const PARTS = ['group', 'kind', 'name'] as const;
/** Storage keeps these below a service level that has only one member. */
const SERVICE_LEVELS = new Map([
  ['containers', 'blobServices'],
  ['queues', 'queueServices'],
  ['tables', 'tableServices'],
  ['fileshares', 'fileServices'],
]);

/** Every reference to an Azure resource other than the role, by its field. */
function scopeReferences({ body }: AzureManifest): [string, Reference][] {
  const spec: AssignmentSpec & DefinitionSpec = body.spec ?? {};
  const references: [string, Reference | undefined][] = [
    ['/spec/owner', spec.owner],
    ['/spec/delegatedManagedIdentityResourceReference', spec.delegatedManagedIdentityResourceReference],
    ...(spec.assignableScopesReferences ?? []).map((each, index): [string, Reference] => [
      pointer('spec', 'assignableScopesReferences', index),
      each,
    ]),
  ];
  return references.filter((entry): entry is [string, Reference] => entry[1] !== undefined);
}

function faultIn(reference: Reference & { readonly wellKnownName?: string }): string | undefined {
  const given = PARTS.filter((part) => reference[part]);
  if (reference.armId) return given.length > 0 ? `has armId beside ${listed(given)}; keep one form` : undefined;
  if (given.length === 0) return reference.wellKnownName ? undefined : 'is empty; give armId, or group, kind and name';
  if (given.length < PARTS.length) {
    return `lacks ${listed(PARTS.filter((part) => !reference[part]))}; give all of group, kind and name, or armId alone`;
  }
  const [group, version] = reference.group?.split('/') ?? [];
  return version === undefined ? undefined : `has a version in its group; write ${quote(group)}`;
}

/** ValidateOwner in ASO's v2/pkg/genruntime/resource_reference.go, for a kind that has one type of owner. */
function faultInKnownOwner(manifest: Manifest): string | undefined {
  const [armId, name] = ['armId', 'name'].map((part) => textAt(manifest, `/spec/owner/${part}`));
  if (armId && name) return 'has armId beside name; keep one';
  if (!armId && !name) return 'is empty; give armId or name';
  const scope = hasPlaceholder(armId) ? undefined : parseScope(armId ?? '');
  if (!scope) return undefined;
  if (manifest.type === IDENTITY)
    return scope.level === 'resourceGroup' ? undefined : 'is not a resource group; give the ID of one';
  const isIdentity = typePathOf(scope)?.join('/') === asoKindOf(IDENTITY)?.type.toLowerCase();
  return isIdentity ? undefined : 'is not a managed identity; give the ID of one';
}

/** A part of the wrong type is gone from the body, and has been reported. */
function hasMalformedPart({ shapeProblems }: Manifest, field: string): boolean {
  return shapeProblems.some((problem) => problem.field.startsWith(`${field}/`));
}

function referenceFaults(manifest: Manifest): [field: string, fault: string | undefined][] {
  if (!isChecked(manifest))
    return valueAt(manifest.body, '/spec/owner') ? [['/spec/owner', faultInKnownOwner(manifest)]] : [];
  const role = (manifest as AssignmentManifest).body.spec?.roleDefinitionReference;
  return [...scopeReferences(manifest as AzureManifest), [ROLE_FIELD, role] as const].map(([field, reference]) => [
    field,
    reference && faultIn(reference),
  ]);
}

export const REFERENCE_CHECKS: readonly Check[] = [
  {
    id: 'azure-invalid-reference',
    effect: 'refused',
    summary:
      'A reference is neither `armId` alone nor all of `group`, `kind` and `name`, or an owner has the wrong type.',
    remedy: 'Use one form, and leave the version out of `group`.',
    run: forEach(CHECKED_ASO_KINDS, (manifest, report) => {
      for (const [field, fault] of referenceFaults(manifest)) {
        if (!fault || hasMalformedPart(manifest, field)) continue;
        report(field, `${field.slice(1).replaceAll('/', '.')} ${fault}`);
      }
    }),
  },
  {
    id: 'azure-invalid-scope',
    effect: 'refused',
    summary: 'A scope is a URL, holds a wildcard, or has a subscription that is not a GUID.',
    remedy: 'Name one scope exactly. It includes all that lies below it.',
    judgesUnknownFields: true,
    run: forEach(AZURE_KINDS, (manifest, report) => {
      for (const [field, { armId = '' }] of scopeReferences(manifest)) {
        const segments = parseScope(armId)?.segments ?? [];
        const meant = idMeantBy(armId);
        if (meant) {
          report(`${field}/armId`, `${quote(armId)} is the address of data, and not a resource ID; write ${meant}`);
        } else if (segments.some((segment) => segment.includes('*') && !hasPlaceholder(segment))) {
          report(`${field}/armId`, `${quote(armId)} has a wildcard; name the scope above it, which includes all below`);
        } else if (segments[0] === 'subscriptions' && !isGuid(segments[1]) && !hasPlaceholder(segments[1])) {
          report(`${field}/armId`, `the subscription ${quote(segments[1])} is not a GUID; use its ID, not its name`);
        }
      }
    }),
  },
  {
    id: 'azure-doubtful-scope',
    effect: 'advice',
    severity: 'warning',
    summary: 'A scope is well formed, but probably names nothing.',
    remedy: 'Compare it with the ID that Azure shows for the resource.',
    run: forEach(AZURE_KINDS, (manifest, report) => {
      for (const [field, { armId = '' }] of scopeReferences(manifest)) {
        if (isUnknown(manifest, `${field}/armId`)) continue;
        const segments = parseScope(armId)?.segments ?? [];
        const service = segments[6] === 'storageaccounts' && SERVICE_LEVELS.get(segments[8]);
        if (segments[1] === ZERO_GUID) report(`${field}/armId`, 'the subscription is all zeros; put in the real ID');
        else if (service) report(`${field}/armId`, `the ID lacks a level; put '${service}/default' after the account`);
        else if (segments.some((segment) => segment !== segment.trim())) {
          report(`${field}/armId`, `${quote(armId)} has a stray space in a name; remove it`);
        }
      }
    }),
  },
];
