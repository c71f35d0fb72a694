import { reviewQuestion } from '../support/questions';
import { matchesFor } from '../../src/review/can-i';
import { mayGain } from '../../src/review/diff';
import { estateOf } from '../support/analysis';
import { diffOf } from '../support/review';
import { observed } from './fixtures';

function answerTo(estate, group, { cluster, ...resourceAttributes }) {
  const json = { kind: 'SubjectAccessReview', spec: { groups: [group], resourceAttributes } };
  const { access, identity, asked } = reviewQuestion(estate, { json, locate: () => ({}) }, { cluster });
  return matchesFor(access, identity, asked)[0]?.answer ?? 'no';
}

test.each([
  { flags: 'default', files: 'access', count: 5, reviews: 173_500, unknownShare: 0.01, config: {} },
  {
    flags: 'aggregated-roletemplates',
    files: 'aggregated/access',
    count: 3,
    reviews: 104_100,
    unknownShare: 0.02,
    config: { rancherFeatures: { 'aggregated-roletemplates': true } },
  },
])(
  "no answer differs from Rancher's, and few are unknown: $flags",
  ({ files, count, reviews, unknownShare, config }) => {
    const wrong = [];
    const counts = { yes: 0, no: 0, unknown: 0 };
    for (let number = 1; number <= count; number++) {
      const { world, requests, allowed } = observed(`${files}-${number}`);
      const estate = estateOf(world, config);
      for (const { group, requests: indexes } of allowed) {
        const isAllowed = new Set(indexes);
        requests.forEach((request, index) => {
          const answer = answerTo(estate, group, request);
          counts[answer]++;
          if (answer !== 'unknown' && (answer === 'yes') !== isAllowed.has(index))
            wrong.push(JSON.stringify({ number, group, request, answer }));
        });
      }
    }
    expect(wrong.slice(0, 10)).toEqual([]);
    expect(counts.yes + counts.no + counts.unknown).toBe(reviews);
    expect(counts.unknown).toBeLessThanOrEqual(reviews * unknownShare);
  },
);

/** Rancher had made this for the downstream cluster. */
const [PROVISIONING_CLUSTER] = observed('access-1').world;

test.each<any>(observed('revocations').changes)(
  '$name',
  ({ group, request, before, after, allowedBefore, allowedAfter }) => {
    const result = diffOf(before, after);
    const errors = result.findings.filter(({ severity }) => severity === 'error').map(({ check }) => check);
    expect(answerTo(estateOf([PROVISIONING_CLUSTER, ...before]), group, request)).toBe(allowedBefore ? 'yes' : 'no');
    if (allowedAfter) {
      expect(errors).toEqual(['rancher-admin-role-narrowed']);
      expect(result.unrevoked.map(({ grant }) => grant.place)).toEqual([{ kind: 'cluster', cluster: '*' }]);
      expect(result.lost.map(({ grant }) => grant.place)).toEqual([{ kind: 'cluster', cluster: 'local' }]);
    } else {
      expect(answerTo(estateOf([PROVISIONING_CLUSTER, ...after]), group, request)).toBe('no');
      expect(errors).toEqual([]);
      expect(result.lost.map(({ grant }) => grant.subject.name)).toContain(group);
      // Undoing a revocation is a gain.
      expect(mayGain(diffOf(after, before))).toBe(true);
    }
  },
);
