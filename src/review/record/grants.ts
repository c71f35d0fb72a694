import type { AnyDomain } from '../../model/access/domain';
import type { Doubt } from '../../model/access/doubt';
import type { Right, Subject } from '../../model/access/grant';
import { Hazard, hazardsToName } from '../../model/access/risk';
import { BoundRole, expandRow, Row } from '../../model/access/row';
import type { Estate } from '../../model/objects/estate';
import { written } from '../../model/objects/manifest';
import { compareText, getOrAdd, memoized, unique, uniqueBy } from '../../model/support/collections';
import { identifySubject } from '../../platforms/common/subjects';
import { faultyObjects } from '../../platforms/faulty-objects';
import { grantsOutlastingExpiry } from '../expiry';
import { BoundRoles, doubtOfBinding, hasOwnRights } from './roles';

/** One line of the record: one subject has one role. */
export interface RecordedGrant {
  readonly subject: Subject;
  /** The subject in words, with its ID. */
  readonly who: string;
  readonly role: string;
  /** Rules and conditions that the binding itself holds. */
  readonly terms: readonly string[];
  readonly expires?: string;
  readonly reason?: string;
  /** What else an owner must know of it, a clause each. */
  readonly remarks: readonly string[];
  /** Worst first. */
  readonly risks: readonly string[];
  /** It gives full control, or the right to grant. */
  readonly isRightToGrant: boolean;
}

const DOUBT_REMARKS: Readonly<Partial<Record<Doubt['cause'], string>>> = {
  condition: 'only under a condition or once activated',
  'will-not-apply': 'only observed',
  'unknown-place': 'if it applies here',
};

const ORIGIN_REMARKS: Readonly<Record<Row['origin'], string | undefined>> = {
  input: undefined,
  existing: 'not managed here',
  stock: 'built in',
};

type Risks = Pick<RecordedGrant, 'risks' | 'isRightToGrant'>;

/** Turns the rows of one domain into lines. Only a row whose role reaches beyond its target is expanded. */
export class GrantLines {
  private readonly reachesBeyond = new Map<BoundRole, boolean>();
  private readonly risksByPlace = memoized((_: BoundRole) => new Map<string, Risks>());
  private readonly hazardsByPlace = memoized((_: readonly Right[]) => new Map<string, Hazard[]>());
  private readonly ofRole = memoized((role: BoundRole) => {
    const doubt = doubtOfBinding(role);
    return {
      name: this.domain.nameOfRole(this.estate, role.label),
      conditions: this.domain.bindingConditions(role.outline[0]?.rights ?? []).map((condition) => `if ${condition}`),
      remark: doubt && DOUBT_REMARKS[doubt.cause],
    };
  });
  private readonly outlasting: ReadonlySet<unknown>;

  constructor(
    private readonly estate: Estate,
    private readonly domain: AnyDomain,
    private readonly roles: BoundRoles,
  ) {
    this.outlasting = new Set(grantsOutlastingExpiry(estate).map(({ manifest }) => manifest));
  }

  /** The places other than its target in which a row gives more than every member gets. */
  otherPlacesOf(row: Row): unknown[] {
    if (this.reachesBeyond.get(row.role) === false) return [];
    const { domain } = this;
    const targetKey = domain.placeKey(row.target);
    const places = expandRow(row)
      .filter(({ isMembership }) => !isMembership)
      .map(domain.boundedPart)
      .filter(({ place, rights }) => domain.placeKey(place) !== targetKey && rights.some(domain.isUsable))
      .map(({ place }) => place);
    this.reachesBeyond.set(row.role, places.length > 0);
    return uniqueBy(places, domain.placeKey);
  }

  lineOf(row: Row, otherPlaces: readonly unknown[]): RecordedGrant {
    const { estate, domain } = this;
    const { subject, expires, reason } = row;
    const { name, conditions, remark } = this.ofRole(row.role);
    const { manifest } = written(row.binding);
    const variant = this.roles.variants.get(row);
    const elsewhere = unique(otherPlaces.map((place) => domain.describePlace(estate, place))).sort(compareText);
    const remarks = [
      remark,
      elsewhere.length > 0 ? `which also reaches ${elsewhere.join(' and ')}` : undefined,
      this.outlasting.has(manifest) ? 'kept after its expiry' : undefined,
      faultyObjects(estate).has(manifest) ? 'will not take effect as written' : undefined,
      ORIGIN_REMARKS[row.origin],
    ];
    return {
      subject,
      who: identifySubject(estate, subject),
      role: variant ? `${name}, variant ${variant}` : name,
      terms: hasOwnRights(row) ? [...this.roles.rulesOf(row), ...conditions] : conditions,
      expires,
      reason,
      remarks: remarks.filter((each) => each !== undefined),
      ...this.risksOf(row),
    };
  }

  private risksOf({ role, target }: Row): Risks {
    const { estate, domain } = this;
    return getOrAdd(this.risksByPlace(role), domain.hazardKey(estate, target), () => {
      const hazards = role
        .at(target)
        .filter(({ isMembership }) => !isMembership)
        .flatMap(({ rights, place }) =>
          getOrAdd(this.hazardsByPlace(rights), domain.hazardKey(estate, place), () =>
            // A grant that waits for activation or a condition has the same risks once it holds.
            rights.flatMap((right) => domain.hazardsOf(estate, doubtOfBinding(role) ? certain(right) : right, place)),
          ),
        );
      const byId = [...hazards].sort((left, right) => compareText(left.risk.id, right.risk.id));
      return {
        risks: unique(hazardsToName(byId).map(({ risk }) => risk.title ?? risk.ability)),
        // A role that is not in the input may hold any right.
        isRightToGrant: hazards.some(({ risk }) => risk.isRightToGrant) || hasUnknownRules(role),
      };
    });
  }
}

function certain(right: Right): Right {
  return { ...right, doubt: undefined };
}

function hasUnknownRules(role: BoundRole): boolean {
  return !doubtOfBinding(role) && role.outline.some(({ rights }) => rights.some(({ doubt }) => doubt));
}
