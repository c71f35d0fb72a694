import { getOrAdd } from '../../model/support/collections';
import type { AnyDomain } from '../../model/access/domain';
import { Estate } from '../../model/objects/estate';
import type { Grant } from '../../model/access/grant';
import type { Breach, GuardedUse } from '../../model/access/guard';
import { keyOf, Manifest, written } from '../../model/objects/manifest';
import { describePath } from '../../model/support/paths';
import { describeSubject } from '../../platforms/common/subjects';

/** Keeps one breach for each binding and subject: a certain one if there is any. */
export class Breaches {
  private readonly byBinding = new Map<Manifest, Map<string, Breach>>();

  constructor(private readonly estate: Estate) {}

  /** @param use What the grant's subject can do, which the guardrail does not allow. */
  add(domain: AnyDomain, grant: Grant, { right, ability, key, doubt }: GuardedUse): void {
    const { binding, subject } = grant;
    const own = getOrAdd(this.byBinding, binding, () => new Map<string, Breach>());
    const earlier = own.get(subject.name);
    if (earlier && (doubt || !earlier.doubt)) return;
    own.set(subject.name, {
      culprit: binding,
      message: `${describeSubject(this.estate, subject)} ${doubt ? 'may be able to' : 'can'} ${ability}: ${describePath(domain, grant, right)}`,
      key: `${keyOf(written(binding).manifest)} ${subject.kind} ${subject.name} ${key}`,
      doubt,
    });
  }

  get all(): Breach[] {
    return [...this.byBinding.values()].flatMap((own) => [...own.values()]);
  }
}
