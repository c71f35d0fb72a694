import type { AccessQuestion } from '../../constructs/access-request';
import { Asked } from '../../constructs/questions/asked';
import { assertCan, assertCannot } from '../../constructs/questions/assertions';
import { namedQuestion } from '../../constructs/questions/by-name';
import { uniqueBy } from '../../model/support/collections';
import type { Estate } from '../../model/objects/estate';
import { describeRequest, Request } from '../../model/rules/rule';
import { accessOf } from '../../platforms/access-table';
import { AZURE } from '../../platforms/azure/domain';
import { KUBERNETES } from '../../platforms/clusters/domain';
import type { ClusterGrant, ClusterRow } from '../../platforms/kubernetes/place';
import { describeSubject } from '../../platforms/common/subjects';
import { Binding, RANCHER_GROUP } from '../../platforms/rancher/kinds';
import { call, Code, print, toCode } from '../code';
import type { Context } from '../context';
import { resourceCode, subjectCode, verbCode } from '../values';
import type { Files } from './files';
import { sourceFiles, TEST_FILE } from './source-files';

/** The tests are examples to go on from, so a few are enough. */
const MOST_ROWS = 8;

const READ_SECRETS: Request = { verb: 'get', apiGroup: '', resource: 'secrets' };

/** Everyday requests, the most telling first. */
const SAMPLE_REQUESTS: readonly Request[] = [
  { verb: 'patch', apiGroup: 'apps', resource: 'deployments' },
  { verb: 'list', apiGroup: '', resource: 'pods' },
  { verb: 'list', apiGroup: '', resource: 'nodes' },
];

const ASSERTIONS = { assertCan, assertCannot };

type Assertion = keyof typeof ASSERTIONS;

/** An assertion is run on the app's output before it is written, and one that does not hold today is not written. */
function addIfTrue(
  context: Context,
  emitted: Estate,
  assertion: Assertion,
  title: string,
  question: () => object,
): boolean {
  try {
    const request = toCode(question());
    const named = namedQuestion(request.value as AccessQuestion);
    ASSERTIONS[assertion](new Asked(emitted, named), named);
    const rbac = call('Rbac', 'of', context.app);
    const code = new Code(undefined, `${print(rbac)}.${assertion}(`, [['', request]], ')', rbac);
    context.program.add('objects', code).testTitle = title;
    return true;
  } catch {
    return false;
  }
}

function requestsOf({ rights }: ClusterGrant): Request[] {
  const usable = rights.filter((right) => !right.doubt && KUBERNETES.isUsable(right));
  const own = usable.flatMap(({ rule: { verbs = [], apiGroups = [], resources = [], resourceNames = [] } }) =>
    resources.length > 0 && resourceNames.length === 0
      ? [{ verb: verbs[0], apiGroup: apiGroups[0], resource: resources[0] }]
      : [],
  );
  return [
    ...SAMPLE_REQUESTS.filter((request) => usable.some((right) => KUBERNETES.mayAllow(right, request))),
    ...own.filter((request) => !Object.values(request).includes('*')),
  ].slice(0, 3);
}

function addClusterTests(context: Context, emitted: Estate, row: ClusterRow): void {
  const { subject, binding, target } = row;
  const [grant] = accessOf(emitted, KUBERNETES).grantsOf(row);
  const add = (assertion: Assertion, request: Request): boolean => {
    const verb = assertion === 'assertCan' ? 'can' : 'cannot';
    const title = `${describeSubject(emitted, subject)} ${verb} ${describeRequest(request)} in ${KUBERNETES.describePlace(emitted, target)}`;
    return addIfTrue(context, emitted, assertion, title, () => ({
      principal: context.principal(...subjectCode((binding as Binding).body)),
      verb: verbCode(request.verb),
      resource: resourceCode(request.apiGroup ?? '', request.resource ?? '', []),
      cluster: KUBERNETES.areaOf(emitted, target),
      project: target.kind === 'project' ? target.name : undefined,
    }));
  };
  for (const request of grant ? requestsOf(grant) : []) if (add('assertCan', request)) break;
  add('assertCannot', READ_SECRETS);
}

function addAzureTests(context: Context, emitted: Estate): void {
  const access = accessOf(emitted, AZURE);
  const groups = access.rows.filter(({ origin, subject }) => origin === 'input' && subject.kind === 'group');
  for (const row of uniqueBy(groups, ({ subject }) => subject.name).slice(0, MOST_ROWS)) {
    const { subject, target } = row;
    const actions = access
      .grantsOf(row)
      .flatMap(({ rights }) => rights.flatMap(({ permission }) => permission.actions ?? []));
    const action =
      actions.find((each) => !each.includes('*')) ?? 'Microsoft.Resources/subscriptions/resourceGroups/read';
    addIfTrue(
      context,
      emitted,
      'assertCan',
      `${describeSubject(emitted, subject)} can ${action} at ${target.text}`,
      () => ({
        principal: context.principal(call('Principal', 'fromId', subject.name), 'entra group'),
        azureAction: action,
        azureScope: target.text,
      }),
    );
  }
}

/**
 * Writes tests that say what some of the adopted bindings give today, and what they do not.
 * @param context One of its own, in which nothing is written yet.
 */
export function accessTests(context: Context, emitted: Estate): Files {
  context.program.file = TEST_FILE;
  const rbac = call('Rbac', 'of', context.app);
  const errors = new Code(
    undefined,
    `Rbac.of(app).findings.filter(({ severity }) => severity === 'error')`,
    [],
    '',
    rbac,
  );
  const expectation = new Code(undefined, 'expect(', [['', errors]], ').toEqual([])');
  context.program.add('objects', expectation).testTitle = 'no check and no guardrail fails';

  const rows = accessOf(emitted, KUBERNETES).rows.filter(
    ({ binding }) =>
      binding.group === RANCHER_GROUP &&
      binding.source === 'input' &&
      binding.type?.category === 'binding' &&
      !binding.origin,
  );
  const groupsFirst = [...rows.filter(({ subject }) => subject.kind === 'group'), ...rows];
  for (const row of uniqueBy(groupsFirst, ({ subject }) => subject.name).slice(0, MOST_ROWS))
    addClusterTests(context, emitted, row);
  addAzureTests(context, emitted);
  return new Map([...sourceFiles(context.program)].filter(([name]) => name.startsWith(TEST_FILE)));
}
