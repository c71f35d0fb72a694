import { checksOf } from './analysis';

/** Each row: a check, input on which it reports, and like input on which it does not. */
export function testChecks(rows) {
  const run = (input) =>
    input.manifests ? checksOf(input.manifests, input.config, input.existing) : checksOf([input].flat());
  test.each<any>(rows)('%s (row %#)', (check, faulty, sound) => {
    expect(run(faulty)).toContain(check);
    expect(run(sound).filter((id) => id === check || id === 'check-crashed')).toEqual([]);
  });
}

/** A row whose two inputs differ in one value. */
export const varying = (check, make, faulty, sound) => [check, make(faulty), make(sound)];
