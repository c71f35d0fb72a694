import { Annotation } from '../../model/objects/annotations';
import type { Change, Kept } from '../../model/objects/change';
import { Difference, differences } from '../../model/objects/differences';
import { isChecked, Manifest } from '../../model/objects/manifest';
import { pointer, segmentsOf } from '../../model/support/json';

/** A change to a role, project or binding that comparing access does not show, such as a project's quota. */
export interface OtherEdit {
  readonly object: Manifest;
  /** To follow the object's name, a clause each. */
  readonly clauses: readonly string[];
}

const OUR_ANNOTATIONS = pointer('metadata', 'annotations', 'cdk8s-rbac/');
const REASON = pointer('metadata', 'annotations', Annotation.REASON);

/** The lists of a role, all of a binding but its metadata, and our annotations are compared by meaning. */
function isShownElsewhere({ type }: Manifest, { field, wanted, live }: Difference): boolean {
  if (field.startsWith('/metadata/')) return field.startsWith(OUR_ANNOTATIONS) && field !== REASON;
  return type?.category === 'binding' || (type?.category === 'role' && Array.isArray(wanted ?? live));
}

function editOf({ before, after }: Kept): OtherEdit {
  // An export differs from Git in all that a server fills in.
  const isExport = [before, after].some(({ body }) => body.metadata?.uid);
  const all = isExport ? [] : differences(after.document.json, before.document.json);
  const show = (value: unknown): string => JSON.stringify(value) ?? 'unset';
  const clauses = all
    .filter((difference) => !isShownElsewhere(after, difference))
    .map(({ field, wanted, live }) => `${segmentsOf(field).join('.')} from ${show(live)} to ${show(wanted)}`);
  return { object: after, clauses };
}

export function otherEdits(change: Change): OtherEdit[] {
  const isOurs = (manifest: Manifest): boolean => isChecked(manifest) && manifest.type?.category !== 'schema';
  const isPlace = (manifest: Manifest): boolean => isOurs(manifest) && manifest.type?.category === 'place';
  const edited = change.edited().filter(({ after }) => isOurs(after));
  return [
    ...edited.map(editOf).filter(({ clauses }) => clauses.length > 0),
    ...change
      .added()
      .filter(isPlace)
      .map((object) => ({ object, clauses: ['added'] })),
    ...change
      .removed()
      .filter(isPlace)
      .map((object) => ({ object, clauses: ['removed'] })),
  ];
}
