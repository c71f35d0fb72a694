import type { OwnerConfig, RbacConfig } from '../model/config/config';
import type { ShapeProblem } from '../model/objects/manifest';
import { pointer } from '../model/support/json';
import { quote } from '../model/support/text';

/** It names a file, on systems that ignore case too, and a pattern in CODEOWNERS. */
const OWNER_NAME = /^[a-z0-9][a-z0-9_-]{0,99}$/;

/** A user, a team, a GitLab subgroup or role, or an email address. A host skips a CODEOWNERS line that holds anything else. */
const REVIEWER = /^(@@?\w[\w.-]*(\/\w[\w.-]*)*|[\w.+-]+@\w[\w.-]*)$/;

function problem(message: string, ...path: (string | number)[]): ShapeProblem {
  return { field: pointer('owners', ...path), message, isUnknownField: false };
}

function problemsOfOwner(name: string, { reviewers, places = [], default: isDefault }: OwnerConfig): ShapeProblem[] {
  const problems: ShapeProblem[] = [];
  if (!OWNER_NAME.test(name))
    problems.push(problem(`owner ${quote(name)} names a file; use lower-case letters, digits, '-' and '_'`, name));
  if (places.length === 0 && !isDefault)
    problems.push(problem(`owner ${quote(name)} owns nothing; give it places, or 'default: true'`, name));
  for (const [index, reviewer] of reviewers.entries()) {
    if (REVIEWER.test(reviewer)) continue;
    const message = `${quote(reviewer)} is not a reviewer; write '@user', '@organisation/team' or an email address`;
    problems.push(problem(message, name, 'reviewers', index));
  }
  return problems;
}

/** What the schema cannot say of `owners`. */
export function ownerProblems({ owners = {} }: RbacConfig): ShapeProblem[] {
  const entries = Object.entries(owners);
  if (entries.length === 0) return [];
  const problems = entries.flatMap(([name, owner]) => problemsOfOwner(name, owner));
  const [first, second] = entries.filter(([, owner]) => owner.default).map(([name]) => name);
  if (first === undefined) problems.push(problem("no owner has the remaining places; give one 'default: true'"));
  if (second !== undefined)
    problems.push(problem(`owners ${quote(first)} and ${quote(second)} are both the default; keep one`, second));
  return problems;
}
