import { InputError } from '../../src/model/support/errors';
import { clusterChoices, requestWords, scopeChoices } from '../../src/platforms';
import { matrixToJson } from '../../src/report/matrix';
import { requestView } from '../../src/report/page/request-view';
import { risksView } from '../../src/report/page/risks-view';
import { rolesView, roleView } from '../../src/report/page/role-views';
import { estateFrom, snapshotOf } from '../../src/report/page/snapshot';
import { knownSubjects, subjectsView, subjectView } from '../../src/report/page/subject-views';
import { roleGraphOf } from '../../src/report/role-graph';

/** The estate as the page sees it. */
export const throughSnapshot = (estate) => estateFrom(JSON.parse(JSON.stringify(snapshotOf(estate))));

function orRefusal(answer) {
  try {
    return answer();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Most of what the page can show of an estate. */
export function pageAnswers(estate) {
  const clusters = clusterChoices(estate);
  const places = clusters
    .slice(0, 3)
    .flatMap(({ value: place, namespaces }) => [
      { place },
      ...[...namespaces.keys()].slice(0, 2).map((namespace) => ({ place, namespace })),
    ]);
  const scopes = scopeChoices(estate).slice(0, 3);
  const requests = [
    ...places.map((place) => ({ ...place, verb: 'get', resource: 'secrets' })),
    ...scopes.flatMap(({ value: place }) =>
      ['Microsoft.Storage/storageAccounts/write', 'Microsoft.KeyVault/vaults/secrets/getSecret/action'].map(
        (action) => ({ place, action }),
      ),
    ),
  ];
  return orRefusal(() => ({
    choices: [clusters, scopeChoices(estate), requestWords(estate)],
    matrix: [...matrixToJson(estate, roleGraphOf(estate))],
    lists: [risksView(estate), subjectsView(estate, {}), rolesView(estate, {})],
    subjects: knownSubjects(estate)
      .slice(0, 20)
      .map(({ link }) => orRefusal(() => subjectView(estate, link.to))),
    roles: roleGraphOf(estate).map(({ role }) => roleView(estate, { name: role })),
    requests: requests.map((address) => orRefusal(() => requestView(estate, { ...address, indirect: 'yes' }))),
  }));
}
