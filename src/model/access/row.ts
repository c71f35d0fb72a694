import { Annotation } from '../objects/annotations';
import type { Grant, PlacedRights, Right, Subject } from './grant';
import { annotationOf, Manifest, Source, written } from '../objects/manifest';

/** What a role gives when it is bound to one kind of place. All rows that bind it that way share this object. */
export interface BoundRole<P = unknown, R extends Right = Right> {
  /** As `Kind/name`, or a display name. */
  readonly label: string;
  /**
   * What it gives at a stand-in for the target. Its rights include those at every real target, and equal parts
   * of two outlines give the same at any one target. So a role is judged or compared once, however many rows bind it.
   */
  readonly outline: readonly PlacedRights<P, R>[];
  /** One part for each of the outline, in the same order. */
  at(target: P): readonly PlacedRights<P, R>[];
}

/** One line of the access table: one binding gives one subject one role at one target. */
export interface Row<P = unknown, R extends Right = Right> {
  readonly subject: Subject;
  /** The binding, or the object that makes the platform bind the role, such as a default role. */
  readonly binding: Manifest;
  readonly role: BoundRole<P, R>;
  /** The place that the binding names. */
  readonly target: P;
  /** `stock` is what a fresh installation has by itself. */
  readonly origin: Source;
  /** Where it holds in only some of its binding's roots: those. */
  readonly roots?: readonly string[];
  /** As written. */
  readonly expires?: string;
  readonly reason?: string;
}

export function rowOf<P, R extends Right>(
  binding: Manifest,
  subject: Subject,
  role: BoundRole<P, R>,
  target: P,
  origin: Source = binding.source,
): Row<P, R> {
  const { manifest } = written(binding);
  const expires = annotationOf(manifest, Annotation.EXPIRES);
  return { subject, binding, role, target, origin, expires, reason: annotationOf(manifest, Annotation.REASON) };
}

/** A role that gives the same rights at its target, whichever that is, and nothing elsewhere. */
export function roleAtTarget<P, R extends Right>(label: string, standIn: P, rights: readonly R[]): BoundRole<P, R> {
  return { label, outline: [{ place: standIn, rights }], at: (place) => [{ place, rights }] };
}

/** A role whose places do not depend on the target. */
export function roleAtOwnPlaces<P, R extends Right>(
  label: string,
  parts: readonly PlacedRights<P, R>[],
): BoundRole<P, R> {
  return { label, outline: parts, at: () => parts };
}

export function expandRow<P, R extends Right>(row: Row<P, R>): Grant<P, R>[] {
  const { subject, binding, role, target } = row;
  const grants: Grant<P, R>[] = [];
  role.at(target).forEach(({ place, rights, how, isMembership }, part) => {
    if (rights.length > 0)
      grants.push({ row, part, subject, binding, role: role.label, place, rights, how, isMembership });
  });
  return grants;
}
