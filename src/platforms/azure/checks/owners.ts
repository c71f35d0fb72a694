import type { Check } from '../../../model/findings/check';
import { groupBy } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { declaresElsewhere, Manifest, mention } from '../../../model/objects/manifest';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { asoKindOf } from '../objects/aso-kinds';
import { credentialsOf } from '../objects/federation';
import { AZURE_KINDS } from '../kinds';
import { misspeltName } from '../arm/misspelt-names';
import { isObjectReference, objectKey, objectNamed, ObjectReference, objectsNamed } from '../objects/references';
import { ownerReferenceOf, resourceObjectsIn } from '../resource-kinds';

/** An object whose owner is another object. */
export interface Owned {
  readonly manifest: Manifest;
  readonly owner: ObjectReference;
}

/** The assignments, definitions and federated credentials that name their owner as an object. */
export const ownedObjects = derived((estate): Owned[] => {
  const ours = AZURE_KINDS.flatMap((kind) => estate.all(kind)).map((manifest) => ({
    manifest,
    owner: manifest.body.spec?.owner,
  }));
  const credentials = credentialsOf(estate).map(({ manifest }) => ({ manifest, owner: ownerReferenceOf(manifest) }));
  return [...ours, ...credentials].flatMap(({ manifest, owner }) =>
    isObjectReference(owner) ? [{ manifest, owner }] : [],
  );
});

/** The operator's objects that nothing of ours refers to. Only such an object can be the one that was meant. */
const unusedObjects = derived((estate) => {
  const used = new Set(ownedObjects(estate).map(({ manifest, owner }) => objectKey(manifest, owner)));
  const unused = resourceObjectsIn(estate).filter((each) => !used.has(objectKey(each, each)));
  return {
    byPlace: groupBy(
      unused,
      ({ destination, namespace, group, kind }) => `${destination} ${namespace} ${kind}.${group}`,
    ),
    byName: groupBy(unused, ({ destination, name, group, kind }) => `${destination} ${name} ${kind}.${group}`),
  };
});

/** What shows that a missing owner is a mistake, as a clause. */
function signOfMistake(estate: Estate, { manifest, owner }: Owned): string | undefined {
  const { destination, namespace } = manifest;
  const type = `${owner.kind}.${owner.group}`;
  const { byPlace, byName } = unusedObjects(estate);
  const namesake = objectsNamed(estate, manifest, owner.name).find(
    ({ kind, group }) => !asoKindOf(owner) && group.endsWith('.azure.com') && misspeltName(type, [`${kind}.${group}`]),
  );
  if (namesake) return `did you mean kind ${namesake.kind} of group ${namesake.group}?`;
  const [elsewhere] = byName.get(`${destination} ${owner.name} ${type}`) ?? [];
  if (elsewhere?.namespace && namespace)
    return `${mention(elsewhere)} is in ${quote(elsewhere.namespace)}, where ASO does not look`;
  const siblings = byPlace.get(`${destination} ${namespace} ${type}`) ?? [];
  const meant = misspeltName(
    owner.name,
    siblings.map(({ name }) => name),
  );
  return meant && `did you mean ${quote(meant)}?`;
}

const missingOwners = derived((estate) =>
  ownedObjects(estate)
    .filter(({ manifest, owner }) => manifest.isManaged && !objectNamed(estate, manifest, owner))
    .filter(({ manifest, owner }) => !hasPlaceholder(objectKey(manifest, owner)) && !owner.group.includes('/'))
    .filter(({ manifest, owner }) => !declaresElsewhere(manifest, owner.kind, owner.name))
    .map((owned) => ({ ...owned, sign: signOfMistake(estate, owned) })),
);

const describeMissing = ({ kind, name }: ObjectReference): string =>
  `the owner ${kind}/${name} is not in the input for this namespace`;

export const OWNER_CHECKS: readonly Check[] = [
  {
    id: 'azure-owner-missing',
    effect: 'ineffective',
    summary:
      'The owner is not in the input, and an object with nearly its name, kind or namespace is. ASO waits for ever.',
    remedy: "Correct the reference, or move the object to the owner's namespace.",
    run(estate, report) {
      for (const { manifest, owner, sign } of missingOwners(estate)) {
        if (sign) report(manifest, '/spec/owner', `${describeMissing(owner)}, so ASO will wait for it; ${sign}`);
      }
    },
  },
  {
    id: 'azure-unseen-owner',
    effect: 'unanalysed',
    summary: 'The owner is an object that is not in the input, so its place in Azure is not known.',
    remedy: 'List its manifest under `existing`, or give the owner by ID.',
    run(estate, report) {
      for (const { manifest, owner, sign } of missingOwners(estate)) {
        const advice = "if it exists, list it under 'existing' to have its place in Azure analysed";
        if (!sign)
          report(manifest, '/spec/owner', `${describeMissing(owner)}, and ASO waits until it is there; ${advice}`);
      }
    },
  },
];
