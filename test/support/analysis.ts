import { loadSettings } from '../../src/input/read-config';
import { openEstate } from '../../src/platforms/open-estate';
import { analyse } from '../../src/review/analysis';

export const asDocuments = (manifests) =>
  manifests.map((json, index) => ({ json, locate: () => ({ file: 'input.yaml', line: index + 1 }) }));

/** An estate of plain objects. `existing` stands for the manifests of the config's `existing` folders. */
export function estateOf(manifests, config = {}, existing = []) {
  const settings = loadSettings({ json: config, locate: () => ({ file: 'rbac.yaml', line: 1 }) }, '.');
  return openEstate(asDocuments(manifests), { ...settings, existing: asDocuments(existing) });
}

export const findingsOf = (manifests, config?, existing?) => analyse(estateOf(manifests, config, existing)).findings;

/** The ids of the checks that find something, risks aside. */
export const checksOf = (manifests, config?, existing?) =>
  findingsOf(manifests, config, existing)
    .filter(({ effect }) => effect !== 'risk')
    .map(({ check }) => check);
