import type { Check, ReportHere } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
import { Assignment, assignmentsOf } from '../objects/assignments';
import { parseCondition } from '../conditions/parse';
import { describeFault, Expression, Fault } from '../conditions/syntax';
import { DefinitionManifest, DefinitionSpec, ROLE_DEFINITION } from '../kinds';
import { reconcilePolicyOf } from '../objects/operator';

/** Whether ASO sends it to Azure. Under `skip` it only reads, so Azure has nothing to refuse. */
export function isWritten({ reconcilePolicy }: Assignment): boolean {
  return reconcilePolicy !== 'skip';
}

/** The `run` of a check that looks at each managed assignment that ASO sends to Azure. */
export function forEachAssignment(
  visit: (assignment: Assignment, report: ReportHere, estate: Estate) => void,
): Check['run'] {
  return (estate, report) => {
    for (const assignment of assignmentsOf(estate)) {
      const { manifest } = assignment;
      if (!manifest.isManaged || !manifest.body.spec || !isWritten(assignment)) continue;
      visit(assignment, (field, text, severity) => report(manifest, field, text, severity), estate);
    }
  };
}

export function writtenDefinitions(estate: Estate): DefinitionManifest[] {
  return estate.all(ROLE_DEFINITION).filter((each) => !each.isManaged || reconcilePolicyOf(estate, each) !== 'skip');
}

/** The same for role definitions. */
export function forEachDefinition(
  visit: (spec: DefinitionSpec, report: ReportHere, estate: Estate, manifest: DefinitionManifest) => void,
): Check['run'] {
  return (estate, report) => {
    for (const manifest of writtenDefinitions(estate)) {
      const { spec } = manifest.body;
      if (!manifest.isManaged || !spec) continue;
      visit(spec, (field, text, severity) => report(manifest, field, text, severity), estate, manifest);
    }
  };
}

export const CONDITION_FIELD = '/spec/condition';

/** The same for each condition that parses. */
export function forEachCondition(
  find: (expression: Expression, assignment: Assignment, estate: Estate) => readonly Fault[],
): Check['run'] {
  return forEachAssignment((assignment, report, estate) => {
    const { condition } = assignment;
    const expression = condition && parseCondition(condition).expression;
    if (!expression) return;
    for (const fault of find(expression, assignment, estate)) report(CONDITION_FIELD, describeFault(condition, fault));
  });
}
