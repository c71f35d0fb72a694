import type { CheckInfo } from '../../model/check';
import type { Severity } from '../../model/finding';

/** How much a grant covers. Severity follows it. */
export enum Reach {
  /** A project, an ordinary namespace, a resource group or a resource. */
  PART,
  /** A downstream cluster, a system namespace or a subscription. */
  WHOLE,
  /** Rancher's local cluster, every downstream cluster or a management group. */
  ESTATE,
}

/** A permission that lets its holder gain more access, read credentials or do lasting harm. */
export interface Risk {
  readonly id: string;
  /** What the holder can do, to follow "can". */
  readonly ability: string;
  /** Why that matters, to follow "which". */
  readonly consequence: string;
  /** From 1 to 99. It orders risks of the same severity and reach. */
  readonly weight: number;
  /** The least reach at which it is a warning. Without one it is always a note. */
  readonly warnsFrom?: Reach;
}

/** A risk that some rights hold at some reach. */
export interface Hazard {
  readonly risk: Risk;
  readonly reach: Reach;
  /** It is limited by object names or by a condition, so that it is only a note. */
  readonly isLimited?: boolean;
}

export function severityOfHazard({ risk: { warnsFrom }, reach, isLimited }: Hazard): Severity {
  return !isLimited && warnsFrom !== undefined && reach >= warnsFrom ? 'warning' : 'note';
}

/** Higher is more dangerous: by severity, then by weight, then by reach. Never 0. */
export function scoreOf(hazard: Hazard): number {
  return (severityOfHazard(hazard) === 'warning' ? 1000 : 0) + hazard.risk.weight * 10 + hazard.reach;
}

export function worstOf<T extends Hazard>(hazards: readonly T[]): T | undefined {
  return hazards.reduce<T | undefined>(
    (worst, each) => (worst && scoreOf(worst) >= scoreOf(each) ? worst : each),
    undefined,
  );
}

const REACH_WORDS: Readonly<Record<Reach, string>> = {
  [Reach.PART]: 'A warning wherever it is granted.',
  [Reach.WHOLE]: 'A warning from a whole cluster or subscription up.',
  [Reach.ESTATE]: 'A warning in the local cluster, in every cluster or at a management group.',
};

export function checkInfoOf({ id, ability, consequence, warnsFrom }: Risk): CheckInfo {
  return {
    id,
    effect: 'risk',
    severity: warnsFrom === Reach.PART ? 'warning' : 'note',
    summary: `The holder can ${ability}, which ${consequence}. ${warnsFrom === undefined ? 'Always a note.' : REACH_WORDS[warnsFrom]}`,
    remedy: 'Narrow the permission or the place, or acknowledge it with a reason.',
  };
}
