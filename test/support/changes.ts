import { Change } from '../../src/model/objects/change';
import { findingOn } from '../../src/model/findings/check';
import type { Manifest } from '../../src/model/objects/manifest';
import { CHANGE_CHECKS } from '../../src/platforms';
import { estateOf } from './analysis';

/** What the change checks find when `after` is applied over `before`. */
export function changeFindingsOf(before, after, config?, checks = CHANGE_CHECKS) {
  const change = new Change(estateOf(before, config), estateOf(after, config));
  const findings = [];
  for (const check of checks) {
    check.compare(change, (subject, ...rest) => findings.push(findingOn(check, subject as Manifest, ...rest)));
  }
  return findings;
}
