import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { KUBECTL_SCHEMA } from '../../src/input/kubectl-schema';
import { findingsOf } from './analysis';

export const readCases = (name): any[] =>
  load(readFileSync(join(__dirname, '../fixtures/cases', `${name}.yaml`), 'utf8'), { schema: KUBECTL_SCHEMA }) as any[];

/** One test for each case of a file, expecting its verdict on its object. */
export function testVerdicts(name) {
  test.each(readCases(name))('$name: $verdict', ({ verdict, object, manifests }) => {
    const findings = findingsOf(manifests);
    const withEffect = (effect) => findings.filter((finding) => finding.effect === effect);
    expect(findings.filter(({ check }) => check === 'check-crashed')).toEqual([]);
    if (verdict !== 'reject') expect(withEffect('refused')).toEqual([]);
    if (verdict === 'accept') expect(withEffect('ineffective')).toEqual([]);
    else {
      const found = withEffect(verdict === 'reject' ? 'refused' : 'ineffective');
      expect(found.map((finding) => finding.object)).toContain(object);
    }
  });
}
