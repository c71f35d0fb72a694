import type { Estate } from '../objects/estate';
import type { Right } from './grant';

/** A place that lies directly in another, so that grants in the other apply in it. */
export interface Placement<P> {
  readonly place: P;
  /** The place without its parent, such as "namespace shop". */
  readonly name: string;
  readonly parent: P;
  /** An edit can give it another parent. */
  readonly isMovable: boolean;
}

/** What a domain knows for the access record. Each text is equal for things that mean the same, however they are written. */
export interface RecordRules<P, R extends Right> {
  /** What rights allow, a line each. It ignores doubts, and the conditions that `bindingConditions` gives. */
  listRights(rights: readonly R[]): string[];
  /** The conditions that a binding adds to the rights of its role. */
  bindingConditions(rights: readonly R[]): string[];
  /** @param label As in `BoundRole`. */
  nameOfRole(estate: Estate, label: string): string;
  /** Such as "a project". */
  describeKindOfPlace(place: P): string;
  /** What else manifests say of a place that decides who has access there, a clause each. */
  factsOfPlaces(estate: Estate): { readonly place: P; readonly text: string }[];
  /** Those that manifests decide. */
  placements(estate: Estate): Placement<P>[];
}
