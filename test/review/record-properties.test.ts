import fc from 'fast-check';
import { recordToMarkdown } from '../../src/report/record-markdown';
import { diff, mayGain } from '../../src/review/diff';
import { recordOf } from '../../src/review/record';
import { unanalysedLines } from '../../src/review/record/not-analysed';
import { ownerFinder } from '../../src/review/record/owners';
import { settingLines } from '../../src/review/record/settings';
import { asDocuments, estateOf } from '../support/analysis';
import { randomEdit, randomSide, SLOT_NAMES } from '../support/random-estate';
import { changedOwners } from '../support/record';

const RUNS = 120;
const owning = (place) => ({ reviewers: ['@a'], places: [place] });
const owners = {
  security: { reviewers: ['@a'], default: true },
  prod: owning({ cluster: 'prod' }),
  shop: owning({ project: 'shop' }),
  red: owning({ cluster: 'prod', namespace: 'red' }),
  cloud: owning({ azureScope: 'live' }),
  group: owning({ azureScope: 'live/resourceGroups/rg' }),
};

function open({ manifests, config, existing }) {
  const estate = estateOf(manifests, { ...config, owners }, existing);
  const facts = { settings: settingLines(estate), notAnalysed: unanalysedLines(estate) };
  const texts = Object.fromEntries(recordToMarkdown(recordOf(estate), facts));
  return { texts, documents: asDocuments(manifests), settings: estate.settings };
}

const BINDING_SLOTS = /Binding$|[aA]ssignment$/;

test("whatever fails --fail-on-gain changes the record, and a binding's gain changes the file of its place's owner", () => {
  const failing = new Set();
  const asked = new Set();
  fc.assert(
    fc.property(randomEdit, ({ slot, before, after }) => {
      const [old, current] = [before, after].map(open);
      const result = diff(old, current);
      if (!mayGain(result)) return;
      failing.add(slot);
      const changed = changedOwners(old.texts, current.texts);
      const why = JSON.stringify([result.gaps, result.unknown.map(({ doubt }) => doubt.text)]);
      expect({ slot, why, isChanged: changed.length > 0 }).toEqual({ slot, why, isChanged: true });
      // An edit of a role or of the config is the default owner's to approve.
      if (!BINDING_SLOTS.test(slot)) return;
      for (const { domain, estate, grant } of result.gained.filter((each) => !each.grant.isMembership)) {
        const { place, rights } = domain.boundedPart(grant);
        if (rights.length === 0) continue;
        const owner = ownerFinder(estate, domain)(place);
        asked.add(owner);
        expect({ slot, changed }).toEqual({ slot, changed: expect.arrayContaining([owner]) });
      }
    }),
    { seed: 24, numRuns: RUNS, endOnFailure: true },
  );
  // Edits that never failed the gate, or that all had one owner, would pass the property too.
  expect(failing.size).toBeGreaterThan(SLOT_NAMES.length / 3);
  expect(asked.size).toBeGreaterThanOrEqual(4);
});

/** The same access in other words: lists and keys in another order, rules split and repeated, bindings under new names. */
function refactored({ manifests, ...rest }) {
  const reversed = (value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  const split = (rule) =>
    (rule.resources ?? [undefined]).map((resource) => (resource ? { ...rule, resources: [resource] } : rule));
  const rewrite = (manifest) => {
    const copy = JSON.parse(JSON.stringify(manifest), (_, value) => reversed(value));
    // What is not analysed is known only by its content, so an edit of it is no refactor.
    if (JSON.stringify(copy).includes('${')) return copy;
    if (copy.rules) copy.rules = [...copy.rules.flatMap(split), ...copy.rules].reverse();
    // A Crossplane resource whose reference is not resolved is known by its name.
    if (!copy.spec?.forProvider && /Binding$|Assignment$/.test(copy.kind)) copy.metadata.name += '-renamed';
    return copy;
  };
  return { ...rest, manifests: manifests.map(rewrite).reverse() } as any;
}

test('a refactor changes nothing', () => {
  let compared = 0;
  fc.assert(
    fc.property(randomSide, (side) => {
      const [old, current] = [side, refactored(side)].map(open);
      const [was, is] = [old, current].map(({ texts }) => ({
        ...texts,
        security: texts.security.split('\n# Not analysed')[0],
      }));
      expect(is).toEqual(was);
      if (Object.values<string>(is).filter((text) => text.includes('\n- group')).length > 1) compared++;
    }),
    { seed: 25, numRuns: RUNS / 2, endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(5);
});
