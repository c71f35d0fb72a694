import { NO_SETTINGS } from '../../src/model/objects/estate';
import { diffToJson } from '../../src/report/diff-entries';
import { accessOf } from '../../src/platforms/access-table';
import { KUBERNETES } from '../../src/platforms/clusters/domain';
import { parseRequest } from '../../src/platforms/clusters/spelling';
import { kubernetesQuestion, withImpliedGroups } from '../support/questions';
import { canI } from '../../src/review/can-i';
import { diff } from '../../src/review/diff';
import { asDocuments, estateOf } from './analysis';
import { GROUP } from './manifests';

/** Asks `VERB RESOURCE`, spelt as for kubectl, for a member of GROUP unless `as` names a user. */
export function ask(manifests, question, { config, as, subresource, ...place }: any = {}) {
  const estate = estateOf(manifests, config);
  const [verb, target] = question.split(' ');
  const { access, asked } = kubernetesQuestion(
    estate,
    parseRequest(accessOf(estate, KUBERNETES), verb, target, subresource, () => {}),
    place,
  );
  return canI(
    access,
    withImpliedGroups(access, [as ? { kind: 'user', name: as } : { kind: 'group', name: GROUP }]),
    asked,
  );
}

export function diffOf(before, after, config = {}, newConfig = config) {
  const side = (manifests, each) => ({ documents: asDocuments(manifests), settings: { ...NO_SETTINGS, config: each } });
  return diff(side(before, config), side(after, newConfig));
}

export const diffJsonOf = (before, after, config?, newConfig?): any =>
  diffToJson(diffOf(before, after, config, newConfig));
