import type { AnyDomain } from '../../model/access/domain';
import { InputError } from '../../model/support/errors';
import { Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import type { Posed } from '../../model/access/judge';
import type { SubjectJson } from '../../platforms/common/subjects';
import { poseQuestion } from '../../review/questions';
import { Holder, whoCan, whoCanDoTheSame } from '../../review/who-can';
import { IndirectHolder, whoCanIndirectly } from '../../review/who-can-indirectly';
import { subjectLink } from './cells';
import { isAzurePlace, scopeAt } from './forms';
import type { Address, Link, Table, View } from './view';

function pose(estate: Estate, address: Address, warn: (warning: string) => void): Posed {
  const { place, project, namespace, verb, resource, subresource, action, plane } = address;
  if (isAzurePlace(place)) {
    if (!action) throw new InputError('give an action, such as Microsoft.KeyVault/vaults/write');
    return poseQuestion(estate, { verb: action, azureScope: scopeAt(address), plane }, warn);
  }
  if (/^Microsoft\.\w+\//i.test(resource ?? '')) throw new InputError('for an Azure action, choose an Azure place');
  if (!verb || !resource) throw new InputError('give a verb and a resource, such as get and secrets');
  return poseQuestion(estate, { verb, target: resource, subresource, cluster: place, project, namespace }, warn);
}

/** The same question on the same rows, with each right in a path described in full. */
function unabridged(posed: Posed): Posed {
  const { domain } = posed.access;
  const whole: AnyDomain = { ...domain, describeRight: (right) => domain.describeRight(right, true) };
  return { ...posed, access: Object.create(posed.access, { domain: { value: whole } }) };
}

const EXAMPLES: readonly Address[] = [
  { verb: 'get', resource: 'secrets' },
  { verb: 'create', resource: 'pods', subresource: 'exec' },
  { verb: 'create', resource: 'clusterrolebindings' },
  { verb: 'impersonate', resource: 'users' },
];

const INTRODUCTION: View = {
  title: 'Who can',
  tables: [
    {
      heading: 'Examples',
      note: 'Choose a place and name a request. Wildcards, inherited roles and enclosing places all count. For an Azure action, choose an Azure place first.',
      columns: ['Question'],
      rows: EXAMPLES.map((each) => [
        { text: `Who can ${Object.values(each).join(' ')}?`, to: { view: 'request', ...each } },
      ]),
    },
  ],
};

/** The answer of `who-can`. */
export function requestView(estate: Estate, address: Address): View {
  if (Object.keys(address).every((key) => key === 'view')) return INTRODUCTION;
  const warnings: string[] = [];
  const posed = unabridged(pose(estate, address, (warning) => warnings.push(warning)));
  const { access, asked, isPlaceNamed } = posed;
  const { subjects, unknown, elsewhere } = whoCan(access, asked, isPlaceNamed);
  const request = access.domain.describeRequest(asked.request);
  const place = access.domain.describePlace(estate, asked.place);

  const table = (heading: string, holders: readonly Holder[], more: Partial<Table>): Table => ({
    heading,
    columns: ['Subject', 'Path'],
    rows: holders.map((holder) => [holderLink(estate, holder), holder.because]),
    ...more,
  });
  return {
    title: isPlaceNamed ? `Who can ${request} in ${place}` : `Who can ${request} in any cluster`,
    warnings,
    tables: [
      table(`Throughout ${place}`, subjects, { ifEmpty: 'Nobody in this report is known to be able to.' }),
      table('Unknown', unknown, { note: 'These may or may not be able to. Each path first says what is missing.' }),
      table(isPlaceNamed ? 'Only in a part of that place' : 'In a part of that place, or in another', elsewhere, {}),
      ...whoCanDoTheSame(posed, subjects).map((each) =>
        table(`Others who can ${each.request}`, each.subjects, { note: `It has the same effect: ${each.reason}.` }),
      ),
      ...(address.indirect ? [routesTable(estate, whoCanIndirectly(posed, subjects))] : []),
    ],
  };
}

function holderLink(estate: Estate, { subject, subjectKind, who }: SubjectJson): Link {
  return { ...subjectLink(estate, { kind: subjectKind as Subject['kind'], name: subject }), text: who };
}

function routesTable(estate: Estate, holders: readonly IndirectHolder[]): Table {
  return {
    heading: 'With a route to it',
    note: 'Their own rights do not allow the request, but lead to it.',
    columns: ['Subject', 'Answer', 'Path'],
    rows: holders.map((holder) => [holderLink(estate, holder), holder.answer, holder.steps]),
    ifEmpty: 'Nobody else in this report has one.',
  };
}
