import type { Grant, Right } from '../../model/grant';
import type { Manifest } from '../../model/manifest';

/** A way in which an estate breaks a guardrail, or may. */
export interface Breach {
  /** The object to blame. Without one, or if it is not managed here, the guardrail itself is. */
  readonly culprit?: Manifest;
  readonly message: string;
  /** What is missing for a verdict. */
  readonly doubt?: string;
}

/** Keeps one breach for each binding and subject: a certain one if there is any. */
export class Breaches {
  private readonly byBinding = new Map<Manifest, Map<string, Breach>>();

  isSettled({ binding, subject }: Grant<unknown, Right>): boolean {
    const breach = this.byBinding.get(binding)?.get(subject.name);
    return breach !== undefined && breach.doubt === undefined;
  }

  add(grant: Grant<unknown, Right>, message: string, doubt?: string): void {
    const { binding, subject } = grant;
    const own = this.byBinding.get(binding) ?? new Map<string, Breach>();
    if (own.has(subject.name) && (doubt !== undefined || this.isSettled(grant))) return;
    this.byBinding.set(binding, own.set(subject.name, { culprit: binding, message, doubt }));
  }

  get all(): Breach[] {
    return [...this.byBinding.values()].flatMap((own) => [...own.values()]);
  }
}
