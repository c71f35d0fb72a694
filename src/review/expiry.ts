import { whyNotPruned } from '../delivery/not-pruned';
import { Annotation } from '../model/objects/annotations';
import type { Check } from '../model/findings/check';
import { derived, Estate } from '../model/objects/estate';
import { endOf, EXPIRY_FORMS, parseExpiry } from '../model/objects/expiry';
import { Stage } from '../model/objects/kind';
import { pointer } from '../model/support/json';
import { annotationOf, Manifest } from '../model/objects/manifest';
import type { Persistence } from '../model/platform';
import { quote } from '../model/support/text';
import { platformOf } from '../platforms';

const FIELD = pointer('metadata', 'annotations', Annotation.EXPIRES);

const expiries = derived((estate) =>
  estate.manifests.flatMap((manifest) => {
    const expiry = manifest.origin ? undefined : annotationOf(manifest, Annotation.EXPIRES);
    return expiry === undefined ? [] : [{ manifest, expiry }];
  }),
);

/** The objects with an expiry whose removal would not end the access. */
export function grantsOutlastingExpiry(estate: Estate): (Persistence & { readonly manifest: Manifest })[] {
  return expiries(estate).flatMap(({ manifest }) => {
    const persistence = whyNotPruned(estate, manifest) ?? platformOf(manifest.type)?.whyGrantStays?.(estate, manifest);
    return persistence ? [{ ...persistence, manifest }] : [];
  });
}

export const EXPIRY_CHECKS: readonly Check[] = [
  {
    id: 'grant-expired',
    effect: 'forbidden',
    summary: "A grant's expiry has passed.",
    remedy:
      'Remove the grant and sync, or give it a later date. With `dropExpired` in the config, this is a warning, and `publish` leaves the grant out.',
    hasFixedWarnings: true,
    run(estate, report) {
      const now = Date.now();
      for (const { manifest, expiry } of expiries(estate)) {
        if (endOf(expiry) >= now) continue;
        // Only a binding is left out.
        const isDropped = estate.config.dropExpired && manifest.type?.stage === Stage.BINDINGS;
        const problem = `the grant expired on ${expiry}, and holds ${isDropped ? 'wherever this is applied without publish' : 'until its removal is synced'}`;
        report(manifest, FIELD, `${problem}; remove it, or give it a later date`, isDropped ? 'warning' : 'error');
      }
    },
  },
  {
    id: 'grant-expiry-invalid',
    effect: 'forbidden',
    summary: "A grant's expiry is neither a date nor a UTC time, so it would never expire.",
    remedy: `Write it as ${EXPIRY_FORMS}.`,
    judgesUnknownFields: true,
    run(estate, report) {
      for (const { manifest, expiry } of expiries(estate)) {
        if (parseExpiry(expiry) === undefined)
          report(
            manifest,
            FIELD,
            `the expiry ${quote(expiry)} is not a date or a UTC time; write it as ${EXPIRY_FORMS}`,
          );
      }
    },
  },
  {
    id: 'grant-expiry-survives-pruning',
    effect: 'ineffective',
    summary: 'A grant that expires would survive pruning or deletion, so removing it will not end the access.',
    remedy: 'Remove the mark, or let the operator delete the grant.',
    run(estate, report) {
      for (const { manifest, field, reason } of grantsOutlastingExpiry(estate))
        report(manifest, field, `${reason}, so the access would outlast its expiry; change that`);
    },
  },
];
