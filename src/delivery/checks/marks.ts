import { isDeepStrictEqual } from 'node:util';
import { TOOL_TITLES } from '../../model/config/gitops-tool';
import type { Estate } from '../../model/objects/estate';
import { contentOf, isChecked, Manifest } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { Mark, marksOn } from '../../platforms/common/marks';
import { KEEP_MARKS, keepMarkOf } from '../../platforms/common/pruning';
import { removedNamespaces } from '../../platforms/common/removed-namespaces';
import { APPLY_ONCE_MARKS, NEVER_APPLY_MARKS } from '../../platforms/common/skip-marks';
import { DYNAMIC_SCHEMA } from '../../platforms/dynamic-schema/kinds';
import { isNamespace } from '../../platforms/kubernetes/kinds';
import { PROJECT } from '../../platforms/rancher/kinds';
import { editedObjects, publishedIn } from '../changed-objects';
import { removesQuota, withEmptyFields } from '../server-side-apply';
import { DeliveryCheck, EVERY_TOOL } from './delivery-check';

// What the marks on objects make a tool skip or keep.

function readerOf({ tool }: Mark): string {
  return tool ? TOOL_TITLES[tool] : 'kustomize';
}

/** With no tool known, a mark for one is no fault. */
function certainMarksOn(estate: Estate, manifest: Manifest, marks: readonly Mark[]): Mark[] {
  return marksOn(estate, manifest, marks).filter(({ tool }) => !tool || estate.settings.tool);
}

/** The empty fields that `publish` adds are no edit. */
function withoutMark(estate: Estate, manifest: Manifest, { key }: Mark): unknown {
  const { labels, annotations } = manifest.body.metadata ?? {};
  const content = withEmptyFields(estate, manifest, contentOf(manifest));
  return [content, { ...labels, [key]: '' }, { ...annotations, [key]: '' }];
}

const NEVER_APPLIED: DeliveryCheck = {
  id: 'never-applied',
  effect: 'ineffective',
  summary:
    'A mark makes kustomize or the GitOps tool skip an object or its edits, so they are published and never applied.',
  remedy: 'Remove the mark, or take the object out of the source.',
  compare(change, report) {
    const estate = change.after;
    for (const manifest of publishedIn(estate)) {
      for (const mark of certainMarksOn(estate, manifest, NEVER_APPLY_MARKS)) {
        const problem = `${quote(mark.key)} makes ${readerOf(mark)} skip the object, so it would never be applied`;
        report(manifest, mark.field, `${problem}; remove that mark`);
      }
    }
    for (const { before, after } of editedObjects(change)) {
      // For other kinds, such as a Job that runs once, this is the purpose of the mark. So it is for removing a quota.
      if ((!isChecked(after) && !isNamespace(after)) || removesQuota(before, after)) continue;
      const [mark] = certainMarksOn(estate, after, APPLY_ONCE_MARKS);
      if (!mark || isDeepStrictEqual(withoutMark(estate, before, mark), withoutMark(estate, after, mark))) continue;
      const problem = `${quote(mark.key)} makes ${readerOf(mark)} apply the object only once, so this edit would never be applied`;
      report(after, mark.field, `${problem}; remove that mark`);
    }
  },
};

const KEEP_MARK_IGNORED: DeliveryCheck = {
  id: 'keep-mark-ignored',
  effect: 'risk',
  summary: "A removed project, namespace or schema is protected from pruning only by another tool's mark.",
  remedy: 'Add the mark of the tool that applies the folder, and sync. If the object should go, remove the other mark.',
  tools: EVERY_TOOL,
  compare(change, report) {
    const { tool } = change.after.settings;
    for (const object of [
      ...change.removed(PROJECT),
      ...change.removed(DYNAMIC_SCHEMA),
      ...removedNamespaces(change),
    ]) {
      const mark = KEEP_MARKS.find((each) => each.isOn(object));
      if (!tool || !mark || keepMarkOf(change.after, object)) continue;
      report(
        object,
        mark.field,
        `${quote(mark.key)} protects it only from ${readerOf(mark)}, so ${TOOL_TITLES[tool]} will delete it, with all that depends on it`,
      );
    }
  },
};

export const MARK_CHECKS: readonly DeliveryCheck[] = [NEVER_APPLIED, KEEP_MARK_IGNORED];
