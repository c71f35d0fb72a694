import { Annotation } from '../model/objects/annotations';
import { CheckInfo, CONFIG, Report } from '../model/findings/check';
import { getOrAdd, groupBy } from '../model/support/collections';
import type { Estate } from '../model/objects/estate';
import { pointer } from '../model/support/json';
import { labelOf, Manifest } from '../model/objects/manifest';
import { closest, quote } from '../model/support/text';

/** The user's acceptance of one check's findings on one object, from an annotation or from the config. */
export interface Acknowledged {
  readonly check: string;
  /** `Kind/name`. */
  readonly object: string;
  readonly namespace?: string;
  readonly reason: string;
  readonly subject: Manifest | typeof CONFIG;
  readonly field: string;
}

export function acknowledgementsIn(estate: Estate): Acknowledged[] {
  const all = (estate.config.acknowledgements ?? []).map((each, index): Acknowledged => ({
    ...each,
    subject: CONFIG,
    field: pointer('acknowledgements', index),
  }));
  for (const manifest of estate.manifests) {
    const annotations = manifest.body.metadata?.annotations;
    if (!annotations || !manifest.isManaged || manifest.origin) continue;
    for (const [key, reason] of Object.entries(annotations)) {
      if (!key.startsWith(Annotation.ACKNOWLEDGE)) continue;
      all.push({
        check: key.slice(Annotation.ACKNOWLEDGE.length),
        object: labelOf(manifest),
        namespace: manifest.namespace,
        reason: String(reason ?? '').trim(),
        subject: manifest,
        field: pointer('metadata', 'annotations', key),
      });
    }
  }
  return all;
}

/** Looks acknowledgements up, and remembers which were needed. */
export class Acknowledgements {
  private readonly all: readonly Acknowledged[];
  private readonly byObject: Map<string | Manifest, Acknowledged[]>;
  private readonly used = new Set<Acknowledged>();

  constructor(private readonly estate: Estate) {
    this.all = acknowledgementsIn(estate);
    this.byObject = groupBy(this.all, (each) =>
      each.subject === CONFIG ? `${each.namespace ?? ''} ${each.object}` : each.subject,
    );
  }

  reasonFor(manifest: Manifest, check: string): string | undefined {
    const candidates = [manifest, `${manifest.namespace ?? ''} ${labelOf(manifest)}`].flatMap(
      (key) => this.byObject.get(key) ?? [],
    );
    const matching = candidates.filter((each) => each.check === check && each.reason);
    for (const each of matching) this.used.add(each);
    return matching[0]?.reason;
  }

  reportUnused(checks: readonly CheckInfo[], report: Report): void {
    const known = new Map(checks.map((check) => [check.id, check]));
    const guesses = new Map<string, string>();
    // An id that resembles none of ours may belong to a check given in code, which the CLI cannot see.
    const reportUnknown = (subject: Acknowledged['subject'], field: string, id: string): void => {
      const meant = getOrAdd(guesses, id, () => closest(id, known.keys()) ?? '');
      if (meant) report(subject, field, `there is no check ${quote(id)}; did you mean ${quote(meant)}?`, 'warning');
      else report(subject, field, `${quote(id)} is not a built-in check`, 'note');
    };

    // A bundle puts one acknowledgement on all of its objects, and only some of them may need it.
    const wordingOf = ({ check, reason }: Acknowledged): string => `${check} ${reason}`;
    const usedOnObjects = new Set([...this.used].filter(({ subject }) => subject !== CONFIG).map(wordingOf));
    const isUsed = (each: Acknowledged): boolean =>
      this.used.has(each) || (each.subject !== CONFIG && usedOnObjects.has(wordingOf(each)));

    for (const acknowledgement of this.all) {
      const { check, object, reason, subject, field } = acknowledgement;
      if (!known.has(check)) reportUnknown(subject, field, check);
      else if (!reason)
        report(subject, field, `the acknowledgement of ${check} gives no reason, so it does not count`, 'warning');
      else if (!isUsed(acknowledgement) && 'run' in (known.get(check) ?? {})) {
        report(
          subject,
          field,
          `${check} finds nothing on ${object}; remove the acknowledgement, or correct its object and namespace`,
          'note',
        );
      }
    }
    this.estate.config.disabledChecks?.forEach((id, index) => {
      const field = pointer('disabledChecks', index);
      if (!known.has(id)) reportUnknown(CONFIG, field, id);
      else if (known.get(id)?.effect === 'forbidden')
        report(CONFIG, field, `${id} cannot be switched off; remove this entry`, 'warning');
    });
  }
}
