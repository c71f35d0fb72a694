import type { Acknowledgement, RbacConfig } from '../../model/config/config';

const keyOf = ({ check, object, namespace = '' }: Acknowledgement): string => `${check}\0${object}\0${namespace}`;

/**
 * The new config, without what it relaxes in the verdicts of the checks. A change cannot loosen its own review, so that
 * applies only once it is merged. Guardrails are judged under both configs instead.
 */
export function withoutRelaxations(old: RbacConfig, current: RbacConfig): RbacConfig {
  const accepted = new Set((old.acknowledgements ?? []).filter(({ reason }) => reason.trim()).map(keyOf));
  const { disabledChecks, acknowledgements } = current;
  return {
    ...current,
    ...(old.strict && { strict: true }),
    ...(current.dropExpired && { dropExpired: old.dropExpired }),
    ...(disabledChecks && { disabledChecks: disabledChecks.filter((id) => old.disabledChecks?.includes(id)) }),
    ...(acknowledgements && { acknowledgements: acknowledgements.filter((each) => accepted.has(keyOf(each))) }),
  };
}

/** A sentence for each setting that `withoutRelaxations` leaves out. */
export function postponedRelaxations(old: RbacConfig, current: RbacConfig): string[] {
  const applied = withoutRelaxations(old, current);
  const postponed = [
    ...(applied.strict && !current.strict ? ['strict mode is switched off'] : []),
    ...(current.dropExpired && !applied.dropExpired ? ['an expired grant is no longer an error'] : []),
    ...(current.disabledChecks ?? [])
      .filter((id) => !applied.disabledChecks?.includes(id))
      .map((id) => `${id} is switched off`),
    ...(current.acknowledgements ?? [])
      .filter((each) => !applied.acknowledgements?.includes(each))
      .map(({ check, object, reason }) => `${check} is newly acknowledged on ${object}: ${reason}`),
  ];
  return postponed.map((clause) => `loosening, which applies only after the merge: ${clause}`);
}
