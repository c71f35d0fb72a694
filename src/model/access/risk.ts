import type { CheckInfo } from '../findings/check';
import { uniqueBy } from '../support/collections';
import type { Severity } from '../findings/finding';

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
  /** What reviews call it, where that is not `ability`. */
  readonly title?: string;
  /** It includes every other risk, so none is named beside it. */
  readonly includesOthers?: boolean;
  /** Its holder can give access to others or to themselves, so the default owner approves each grant of it. */
  readonly isRightToGrant?: boolean;
  /** It is named only where there is no other. */
  readonly isLastResort?: boolean;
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

/** The hazards that are worth naming, worst first, each risk once. */
export function hazardsToName<T extends Hazard>(hazards: readonly T[]): T[] {
  const byScore = [...hazards].sort((left, right) => scoreOf(right) - scoreOf(left));
  const [worst, ...others] = uniqueBy(byScore, ({ risk }) => risk);
  if (!worst) return [];
  return worst.risk.includesOthers ? [worst] : [worst, ...others.filter(({ risk }) => !risk.isLastResort)];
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
