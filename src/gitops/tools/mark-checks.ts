import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../../model/objects/change';
import type { Check } from '../../model/findings/check';
import type { Estate } from '../../model/objects/estate';
import { TOOL_TITLES } from '../../model/config/gitops-tool';
import { contentOf, labelOf, Manifest } from '../../model/objects/manifest';
import { ManifestMap } from '../../model/objects/manifest-map';
import { quote } from '../../model/support/text';
import { Mark, marksOn } from '../../platforms/common/marks';
import { KEEP_MARKS, keepMarkOf } from '../../platforms/common/pruning';
import { removedNamespaces } from '../../platforms/common/removed-namespaces';
import { APPLY_ONCE_MARKS, NEVER_APPLY_MARKS } from '../../platforms/common/skip-marks';
import { DYNAMIC_SCHEMA } from '../../platforms/dynamic-schema/kinds';
import { CLUSTER_ROLE } from '../../platforms/kubernetes/kinds';
import { clusterRolesIn, selectedRoles } from '../../platforms/kubernetes/roles';
import { GLOBAL_ROLE, PROJECT, ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { isNamespace } from '../../platforms/rancher/namespaces';
import { KEEP_MARK_IGNORED, NEVER_APPLIED, ROLE_SURVIVES_PRUNING } from '../../review/publish-checks';
import { publishedIn } from './shared-checks';

// What the marks on objects make a tool skip or keep.

function readerOf({ tool }: Mark): string {
  return tool ? TOOL_TITLES[tool] : 'kustomize';
}

/** With no tool known, a mark for one is no fault. */
function certainMarksOn(estate: Estate, manifest: Manifest, marks: readonly Mark[]): Mark[] {
  return marksOn(estate, manifest, marks).filter(({ tool }) => !tool || estate.settings.tool);
}

function withoutMark(manifest: Manifest, { key }: Mark): unknown {
  const { labels, annotations } = manifest.body.metadata ?? {};
  return [contentOf(manifest), { ...labels, [key]: '' }, { ...annotations, [key]: '' }];
}

function neverAppliedCheck(change: Change): Check {
  return {
    ...NEVER_APPLIED,
    run(estate, report) {
      const old = ManifestMap.of(publishedIn(change.before));
      for (const manifest of publishedIn(estate)) {
        for (const mark of certainMarksOn(estate, manifest, NEVER_APPLY_MARKS)) {
          const problem = `${quote(mark.key)} makes ${readerOf(mark)} skip the object, so it would never be applied`;
          report(manifest, mark.field, `${problem}; remove that mark`);
        }
        // For other kinds, such as a Job that runs once, this is the purpose of the mark.
        const before = manifest.type || isNamespace(manifest) ? old.get(manifest) : undefined;
        if (!before) continue;
        const [mark] = certainMarksOn(estate, manifest, APPLY_ONCE_MARKS);
        if (!mark || isDeepStrictEqual(withoutMark(before, mark), withoutMark(manifest, mark))) continue;
        const problem = `${quote(mark.key)} makes ${readerOf(mark)} apply the object only once, so this edit would never be applied`;
        report(manifest, mark.field, `${problem}; remove that mark`);
      }
    },
  };
}

function ignoredMarkCheck(change: Change): Check {
  return {
    ...KEEP_MARK_IGNORED,
    run(estate, report) {
      const { tool } = estate.settings;
      if (!tool) return;
      const removed = [...change.removed(PROJECT), ...change.removed(DYNAMIC_SCHEMA), ...removedNamespaces(change)];
      for (const object of removed) {
        const mark = KEEP_MARKS.find((each) => each.isOn(object));
        if (!mark || keepMarkOf(estate, object)) continue;
        report(
          object,
          mark.field,
          `${quote(mark.key)} protects it only from ${readerOf(mark)}, so ${TOOL_TITLES[tool]} will delete it, with all that depends on it`,
        );
      }
    },
  };
}

/** The role that would go on aggregating a ClusterRole that has left Git. */
function aggregatorOf({ before, after }: Change, role: Manifest): Manifest | undefined {
  const { destination } = role;
  return [...clusterRolesIn(after, destination).values()].find(({ body }) =>
    body.aggregationRule?.clusterRoleSelectors?.some((selector) =>
      selectedRoles(before, destination, selector, 'yes').some((selected) => selected === role),
    ),
  );
}

/** Finds the removed roles that stay in the cluster, and give access there without a binding of their own. */
function survivingRoleCheck(change: Change): Check {
  return {
    ...ROLE_SURVIVES_PRUNING,
    run(estate, report) {
      const judge = (role: Manifest, effectOf: () => string | false | undefined): void => {
        const mark = keepMarkOf(estate, role);
        const effect = mark && effectOf();
        if (!effect) return;
        const problem = `${quote(mark.key)} tells ${readerOf(mark)} not to prune it, so ${effect}`;
        report(role, mark.field, `${problem}; remove that mark and sync first, or delete the role in the cluster`);
      };
      for (const role of change.removed(CLUSTER_ROLE)) {
        judge(role, () => {
          const aggregator = aggregatorOf(change, role);
          return aggregator && `it is still aggregated into ${labelOf(aggregator)}`;
        });
      }
      for (const role of change.removed(GLOBAL_ROLE))
        judge(role, () => role.body.newUserDefault && 'every new user still gets it');
      for (const role of change.removed(ROLE_TEMPLATE)) {
        const { clusterCreatorDefault, projectCreatorDefault, locked } = role.body;
        judge(role, () => !locked && (clusterCreatorDefault || projectCreatorDefault) && 'each creator still gets it');
      }
    },
  };
}

export function markChecks(change: Change): Check[] {
  return [neverAppliedCheck(change), ignoredMarkCheck(change), survivingRoleCheck(change)];
}
