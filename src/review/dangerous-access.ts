import type { Access } from '../model/access/access';
import { compareText, getOrAdd } from '../model/support/collections';
import { Estate } from '../model/objects/estate';
import type { Grant, Right, Subject } from '../model/access/grant';
import type { Manifest } from '../model/objects/manifest';
import { Hazard, hazardsToName, scoreOf, severityOfHazard } from '../model/access/risk';
import { expandRow } from '../model/access/row';
import { tableOf } from '../platforms/access-table';

/** The same hazards that one subject gets from one role, in any number of places. */
export interface DangerousAccess {
  readonly subject: Subject;
  readonly role: string;
  /** Worst first. Never empty. */
  readonly hazards: readonly Hazard[];
  /** In words. */
  readonly places: Set<string>;
  readonly bindings: Set<Manifest>;
}

/** Who holds each hazard, worst first. Acknowledging a risk or switching its check off does not remove it from here. */
export function dangerousAccess(estate: Estate): DangerousAccess[] {
  return tableOf(estate)
    .parts.flatMap(dangerousIn)
    .sort(
      (left, right) =>
        scoreOf(right.hazards[0]) - scoreOf(left.hazards[0]) ||
        right.places.size - left.places.size ||
        compareText(left.role, right.role),
    );
}

function dangerousIn({ estate, domain, rows, keyOf }: Access): DangerousAccess[] {
  const judged = new WeakMap<readonly Right[], Map<string, Hazard[]>>();
  const hazardsOf = ({ rights, place }: Grant): Hazard[] => {
    const byKindOfPlace = getOrAdd(judged, rights, () => new Map<string, Hazard[]>());
    return getOrAdd(byKindOfPlace, domain.hazardKey(estate, place), () =>
      hazardsToName(rights.flatMap((right) => domain.hazardsOf(estate, right, place))),
    );
  };

  const found = new Map<string, DangerousAccess>();
  for (const row of rows) {
    for (const grant of expandRow(row)) {
      const hazards = grant.isMembership ? [] : hazardsOf(grant);
      if (hazards.length === 0) continue;
      const { subject, role, place } = grant;
      const risks = hazards.map((hazard) => `${hazard.risk.id} ${severityOfHazard(hazard)} ${hazard.isLimited}`);
      const key = JSON.stringify([keyOf(subject) ?? subject.name, role, risks]);
      const known = found.get(key);
      const places = (known?.places ?? new Set<string>()).add(domain.describePlace(estate, place));
      const bindings = (known?.bindings ?? new Set<Manifest>()).add(row.binding);
      if (!known || scoreOf(hazards[0]) > scoreOf(known.hazards[0]))
        found.set(key, { subject, role, hazards, places, bindings });
    }
  }
  return [...found.values()];
}
