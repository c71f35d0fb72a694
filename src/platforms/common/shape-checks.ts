import type { Check } from '../../model/findings/check';
import type { Manifest } from '../../model/objects/manifest';
import { getOrAdd } from '../../model/support/collections';
import { JsonObject, pointer, valueAt, walk } from '../../model/support/json';
import { counted, hasPlaceholder, quote } from '../../model/support/text';
import { writtenObjects } from './written-objects';

/** Fields of free text, on which no verdict depends. */
const PROSE = ['description', 'displayName', 'annotations', 'managedFields', 'status'];

type Placeholders = readonly { readonly field: string; readonly value: string }[];

const placeholders = new WeakMap<JsonObject, Placeholders>();

/** The values that hold a placeholder, and that a verdict can depend on. */
export function placeholdersIn({ document: { json } }: Manifest): Placeholders {
  return getOrAdd(placeholders, json, () => {
    const found: Placeholders[number][] = [];
    walk(json, (value, path) => {
      if (hasPlaceholder(value) && !path.some((key) => PROSE.includes(key)))
        found.push({ field: pointer(...path), value: String(value) });
    });
    return found;
  });
}

function shapeCheck(isUnknownField: boolean): Check['run'] {
  return (estate, report) => {
    for (const manifest of estate.manifests) {
      if (!manifest.isManaged || manifest.origin) continue;
      for (const problem of manifest.shapeProblems) {
        if (problem.isUnknownField !== isUnknownField) continue;
        if (!isUnknownField && hasPlaceholder(valueAt(manifest.document.json, problem.field))) continue;
        report(manifest, problem.field, problem.message);
      }
    }
  };
}

export const SHAPE_CHECKS: readonly Check[] = [
  {
    id: 'unknown-field',
    effect: 'refused',
    summary: 'A field is not in the schema. Strict validation refuses it, and otherwise it is dropped silently.',
    remedy: 'Correct its spelling or its place.',
    judgesUnknownFields: true,
    run: shapeCheck(true),
  },
  {
    id: 'invalid-field',
    effect: 'refused',
    summary: 'A required field is absent, or a value has the wrong type or form.',
    remedy: 'Give the value that the message asks for.',
    judgesUnknownFields: true,
    run: shapeCheck(false),
  },
  {
    id: 'placeholder',
    effect: 'unanalysed',
    summary: 'A value holds a `${VAR}` or `{{ … }}` that is replaced later, so it cannot be judged.',
    remedy: 'Substitute the variables or render the template first, and pipe the result to `check -`.',
    judgesUnknownFields: true,
    run(estate, report) {
      for (const manifest of writtenObjects(estate)) {
        const found = placeholdersIn(manifest);
        if (found.length === 0) continue;
        const others = found.length > 1 ? ` and ${counted(found.length - 1, 'more value')}` : '';
        const step = found[0].value.includes('{{') ? 'the template is rendered' : 'the variables are substituted';
        const message = `${quote(found[0].value)}${others} cannot be judged until ${step}`;
        report(manifest, found[0].field, message);
      }
    },
  },
];
