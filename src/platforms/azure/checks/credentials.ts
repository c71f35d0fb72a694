import type { Check } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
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

/** The objects that use one credential, by their subscriptions where those are known, the most common first. */
function bySubscription(estate: Estate, objects: readonly Manifest[]): [string, Manifest[]][] {
  return [...groupBy(objects, (each) => subscriptionOfObject(estate, each) ?? '')]
    .filter(([subscription]) => subscription !== '')
    .sort(([, left], [, right]) => right.length - left.length);
}

export const CREDENTIAL_CHECK: Check = {
  id: 'azure-invalid-credential',
  effect: 'refused',
  summary:
    "`credential-from` is not the name of a Secret in the object's namespace, or the credential is for another subscription.",
  remedy: "Put a Secret for each subscription in the object's namespace, and give its name alone.",
  run(estate, report) {
    const objects = asoObjectsIn(estate).filter((each) => !isListed(each));
    const byCredential = groupBy(objects, (each) => `${each.destination}\0${each.namespace}\0${secretNameOf(each)}`);
    for (const users of byCredential.values()) {
      const [{ destination, namespace }] = users;
      const name = secretNameOf(users[0]);
      if (!isDnsSubdomain(name)) {
        const message = `credential-from is ${quote(name)}; give only the name of a Secret in the object's own namespace`;
        for (const manifest of users) report(manifest, FIELD, message);
        continue;
      }

      // checkSubscription in ASO's v2/internal/reconcilers/arm/azure_generic_arm_reconciler_instance.go.
      const secret = estate.find(SECRET, name, namespace, destination);
      const stated = subscriptionIn(secret);
      const groups = bySubscription(estate, users);
      // What is live already shows best which subscription the credential is for.
      const likely = groups.find(([, members]) => members.some(({ isManaged }) => !isManaged)) ?? groups[0];
      for (const [subscription, members] of groups) {
        const [first, ...more] = members.filter(({ isManaged }) => isManaged);
        if (!first || subscription === (stated ?? likely[0])) continue;
        const these = more.length > 0 ? `it and ${counted(more.length, 'other object')} are` : 'it is';
        const conflict =
          secret && stated
            ? `the credential ${mention(secret)} is for ${stated}`
            : `${mention(likely[1][0])} uses the same credential in ${likely[0]}`;
        const fault = `${these} in subscription ${subscription}, and ${conflict}; ASO refuses what is outside its credential's subscription`;
        const advice =
          "so give each its own namespace or credential-from (for constructs, 'credentialFrom' of the config's subscription)";
        // Without the Secret, the objects may yet be for two clusters that the input does not tell apart.
        report(first, '/spec/owner', `${fault}, ${advice}`, stated ? undefined : 'warning');
      }
    }
  },
};
