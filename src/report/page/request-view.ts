import type { AnyDomain } from '../../model/access/domain';
import { InputError } from '../../model/support/errors';
import { Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import { groupBy, unique, uniqueBy } from '../../model/support/collections';
import { matchRights, Posed } from '../../model/access/judge';
import { memberNames, SubjectJson } from '../../platforms/common/subjects';
import { poseQuestion } from '../../review/questions';
import { Holder, Holders, whoCan, whoCanDoTheSame } from '../../review/who-can';
import { IndirectHolder, whoCanIndirectly } from '../../review/who-can-indirectly';
import { subjectLink } from './cells';
import { isAzurePlace, labelledPlacesAt, scopeAt } from './forms';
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

/** What `who-can` says for one place. */
interface PlaceAnswer extends Holders {
  readonly posed: Posed;
}

const NOBODY = 'Nobody in this report is known to be able to.';

const keyOf = ({ subjectKind, subject }: SubjectJson): string => `${subjectKind} ${subject}`;

/** One entry for each subject, with all its paths. */
function joined(holders: readonly Holder[]): Holder[] {
  return [...groupBy(holders, keyOf).values()].map((own) => ({
    ...own[0],
    because: unique(own.flatMap(({ because }) => because)),
  }));
}

/** Those whose grants reach furthest come first, and then those with the most paths. */
function widestFirst({ access, asked }: Posed, holders: readonly Holder[]): Holder[] {
  const { estate, domain } = access;
  const reaches = new Map<string, number>();
  const grants = access.grantsOfRoles((rights) => rights.some((right) => domain.mayAllow(right, asked.request)));
  for (const grant of grants) {
    if (!matchRights(access, grant, { request: asked.request, place: grant.place })) continue;
    const key = `${grant.subject.kind} ${grant.subject.name}`;
    // Rancher's own namespaces for a role count as the place that the role is bound in.
    reaches.set(key, Math.max(reaches.get(key) ?? 0, domain.reachOf(estate, domain.boundedPart(grant).place)));
  }
  const reachOf = (holder: Holder): number => reaches.get(keyOf(holder)) ?? 0;
  return [...holders].sort(
    (left, right) => reachOf(right) - reachOf(left) || right.because.length - left.because.length,
  );
}

/** The tables of those who certainly hold the access, each as its heading and its holders. The first is the main one. */
function certainHolders(answers: readonly PlaceAnswer[], where: string): [string, Holder[]][] {
  const [{ posed }] = answers;
  const throughout = answers.flatMap(({ subjects }) => subjects);
  const inPart = answers.flatMap(({ elsewhere }) => elsewhere);
  if (!posed.isPlaceNamed)
    return [['In any place, widest first', widestFirst(posed, joined([...throughout, ...inPart]))]];
  const counts = groupBy(throughout, keyOf);
  const countOf = (holder: Holder): number => counts.get(keyOf(holder))?.length ?? 0;
  const all = joined([...throughout, ...inPart]);
  return [
    [`Throughout ${where}`, all.filter((holder) => countOf(holder) === answers.length)],
    ['Throughout only some of them', all.filter((holder) => countOf(holder) > 0 && countOf(holder) < answers.length)],
    [`Only in a part of ${answers.length > 1 ? 'them' : 'that place'}`, all.filter((holder) => countOf(holder) === 0)],
  ];
}

/** The answer of `who-can`, for one place or for all that have a label. */
export function requestView(estate: Estate, address: Address): View {
  if (Object.keys(address).every((key) => key === 'view')) return INTRODUCTION;
  const warnings = new Set<string>();
  const labelled = labelledPlacesAt(estate, address);
  const answers = (labelled?.addresses ?? [address]).map((each): PlaceAnswer => {
    const posed = unabridged(pose(estate, each, (warning) => warnings.add(warning)));
    return { posed, ...whoCan(posed.access, posed.asked, posed.isPlaceNamed) };
  });
  const { access, asked, isPlaceNamed } = answers[0].posed;
  const where = labelled?.words ?? access.domain.describePlace(estate, asked.place);

  const table = (heading: string, holders: readonly Holder[], more: Partial<Table> = {}): Table => ({
    heading,
    columns: ['Subject', 'Known people', 'Path'],
    splitColumn: 'Path',
    rows: holders.map((holder) => [holderLink(estate, holder), memberNames(estate, holder), holder.because]),
    ...more,
  });
  const [[heading, holders], ...narrower] = certainHolders(answers, where);
  const hasNarrower = narrower.some(([, each]) => each.length > 0);
  const equivalents = answers.flatMap(({ posed, subjects }) => whoCanDoTheSame(posed, subjects));
  const routes = address.indirect
    ? answers.flatMap(({ posed, subjects }) => whoCanIndirectly(posed, subjects))
    : undefined;
  return {
    title: `Who can ${access.domain.describeRequest(asked.request)} in ${isPlaceNamed ? where : 'any place'}`,
    warnings: [...warnings],
    tables: [
      table(heading, holders, {
        ifEmpty: hasNarrower ? 'Nobody can everywhere there, but those below can in a part.' : NOBODY,
      }),
      table('Unknown', joined(answers.flatMap(({ unknown }) => unknown)), {
        note: 'These may or may not be able to. Each path first says what is missing.',
      }),
      ...narrower.map(([title, each]) => table(title, each)),
      ...[...groupBy(equivalents, ({ request }) => request)].map(([request, alike]) =>
        table(`Others who can ${request}`, joined(alike.flatMap(({ subjects }) => subjects)), {
          note: `It has the same effect: ${alike[0].reason}.`,
        }),
      ),
      ...(routes
        ? [
            routesTable(
              estate,
              uniqueBy(routes, (route) => `${keyOf(route)} ${route.steps}`),
            ),
          ]
        : []),
    ],
  };
}

function holderLink(estate: Estate, { subject, subjectKind, who }: SubjectJson): Link {
  return { ...subjectLink(estate, { kind: subjectKind as Subject['kind'], name: subject }), text: who };
}

function routesTable(estate: Estate, holders: readonly IndirectHolder[]): Table {
  return {
    heading: 'With a route to it',
    note: 'Their rights lead to the request, in a place where they do not hold it themselves.',
    columns: ['Subject', 'Known people', 'Answer', 'Path'],
    rows: holders.map((holder) => [
      holderLink(estate, holder),
      memberNames(estate, holder),
      holder.answer,
      holder.steps,
    ]),
    ifEmpty: 'Nobody else in this report has one.',
  };
}
