import type { Check } from '../../../model/findings/check';
import { derived, Estate } from '../../../model/objects/estate';
import { annotationOf, Manifest, mention } from '../../../model/objects/manifest';
import { isDnsSubdomain, isGuid } from '../../../model/objects/names';
import { groupBy } from '../../../model/support/collections';
import { pointer } from '../../../model/support/json';
import { counted, quote } from '../../../model/support/text';
import { SECRET } from '../../kubernetes/kinds';
import { isListed } from '../live/listed';
import { AsoAnnotation, NAMESPACE_CREDENTIAL } from '../objects/operator';
import { subscriptionOfObject, textAt } from '../objects/references';
import { asoObjectsIn } from '../resource-kinds';

const FIELD = pointer('metadata', 'annotations', AsoAnnotation.CREDENTIAL_FROM);

function secretNameOf(manifest: Manifest): string {
  return annotationOf(manifest, AsoAnnotation.CREDENTIAL_FROM) || NAMESPACE_CREDENTIAL;
}

function subscriptionIn(secret: Manifest | undefined): string | undefined {
  const encoded = textAt(secret, '/data/AZURE_SUBSCRIPTION_ID') ?? '';
  const id = textAt(secret, '/stringData/AZURE_SUBSCRIPTION_ID') ?? Buffer.from(encoded, 'base64').toString();
  return isGuid(id) ? id.toLowerCase() : undefined;
}

/** The objects that use one Secret, for each Secret. */
const usersByCredential = derived((estate): Manifest[][] => {
  const objects = asoObjectsIn(estate).filter((each) => !isListed(each));
  return [...groupBy(objects, (each) => `${each.destination}\0${each.namespace}\0${secretNameOf(each)}`).values()];
});

function secretOf(estate: Estate, user: Manifest): Manifest | undefined {
  return estate.find(SECRET, secretNameOf(user), user.namespace, user.destination);
}

/** Objects by their subscriptions, where those are known. The one that their credential is probably for comes first. */
function bySubscription(estate: Estate, objects: readonly Manifest[]): [string, Manifest[]][] {
  const hasLive = (members: readonly Manifest[]): number => Number(members.some(({ isManaged }) => !isManaged));
  return [...groupBy(objects, (each) => subscriptionOfObject(estate, each) ?? '')]
    .filter(([subscription]) => subscription !== '')
    .sort(([, left], [, right]) => hasLive(right) - hasLive(left) || right.length - left.length);
}

// checkSubscription in ASO's v2/internal/reconcilers/arm/azure_generic_arm_reconciler_instance.go.
const OUTSIDE = "ASO refuses what is outside its credential's subscription";

export const CREDENTIAL_CHECKS: readonly Check[] = [
  {
    id: 'azure-invalid-credential',
    effect: 'refused',
    summary:
      "`credential-from` is not the name of a Secret in the object's namespace, or the Secret is for another subscription.",
    remedy: "Put a Secret for the object's subscription in its namespace, and give that name alone.",
    run(estate, report) {
      for (const users of usersByCredential(estate)) {
        const name = secretNameOf(users[0]);
        if (!isDnsSubdomain(name)) {
          const message = `credential-from is ${quote(name)}; give only the name of a Secret in the object's own namespace`;
          for (const manifest of users) report(manifest, FIELD, message);
        }
        const secret = secretOf(estate, users[0]);
        const stated = subscriptionIn(secret);
        if (!secret || !stated) continue;
        for (const [subscription, members] of bySubscription(estate, users)) {
          if (subscription === stated) continue;
          const fault = `it is in subscription ${subscription}, and ${mention(secret)} is for ${stated}`;
          for (const manifest of members)
            report(manifest, '/spec/owner', `${fault}; ${OUTSIDE}, so name another Secret in credential-from`);
        }
      }
    },
  },
  {
    // No error, since the objects may be for two clusters that the input does not tell apart.
    id: 'azure-shared-credential',
    effect: 'ineffective',
    summary: 'Objects in two subscriptions use one credential, so those of one subscription never become ready.',
    remedy: 'Give each subscription its own namespace or `credential-from`. Constructs take that from the config.',
    run(estate, report) {
      for (const users of usersByCredential(estate)) {
        if (subscriptionIn(secretOf(estate, users[0]))) continue;
        const [likely, ...others] = bySubscription(estate, users);
        for (const [subscription, members] of others) {
          const [first, ...more] = members.filter(({ isManaged }) => isManaged);
          if (!first) continue;
          const [likelyId, [example]] = likely;
          const these = more.length > 0 ? `it and ${counted(more.length, 'other object')} are` : 'it is';
          const fault = `${these} in subscription ${subscription}, and ${mention(example)} uses the same credential in ${likelyId}`;
          const advice =
            "give each its own namespace or credential-from (for constructs, 'credentialFrom' of the config's subscription)";
          report(first, '/spec/owner', `${fault}; ${OUTSIDE}, so ${advice}`);
        }
      }
    },
  },
];
