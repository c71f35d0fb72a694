import { AssertionError } from 'node:assert';
import { unique } from '../../model/support/collections';
import type { Doubt } from '../../model/access/doubt';
import type { Grant, Subject } from '../../model/access/grant';
import type { GuardMatcher } from '../../model/access/guard';
import { describePath } from '../../model/support/paths';
import type { Request } from '../../model/rules/rule';
import { listed, printable } from '../../model/support/text';
import { DOWNSTREAM, Place } from '../../platforms/kubernetes/place';
import { describeSubject } from '../../platforms/common/subjects';
import { canI } from '../../review/can-i';
import { doubtFrom, gapsAt } from '../../review/gaps';
import { possibleGrants } from '../../review/held-access';
import type { Asked } from './asked';
import type { NamedExclusiveAccess, NamedQuestion } from './by-name';

const MOST_LINES = 20;

/** A way to make the request in some part of the place. */
interface Use {
  readonly isCertain: boolean;
  describe(): string;
}

function fail(summary: string, reasons: readonly string[]): never {
  const lines = unique(reasons);
  const shown =
    lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `and ${lines.length - MOST_LINES} more`] : lines;
  throw new AssertionError({ message: [summary, ...shown].map(printable).join('\n  '), stackStartFn: fail });
}

/** Finds the request in grants, as a `forbid` guardrail does. */
class UseFinder {
  private readonly matcher: GuardMatcher;

  constructor(private readonly question: Asked) {
    const { estate, domain } = question.posed.access;
    this.matcher = domain.matcherFor(estate, question.toGuard());
  }

  /** The request and where it is looked for, in words. */
  describe(): string {
    const { access, asked, isPlaceNamed } = this.question.posed;
    const { rancher } = asked.place as Partial<Place>;
    const { kind, name } = asked.place as Partial<Place>;
    if (kind === 'namespace' && this.question.toGuard().places.length > 1)
      return `${access.domain.describeRequest(asked.request)} in namespace ${name} of any cluster`;
    return isPlaceNamed
      ? `${this.question.describe()}, or in any part of it`
      : `${access.domain.describeRequest(asked.request)} anywhere${rancher ? ` in Rancher ${rancher}` : ''}`;
  }

  usesBy(identity: readonly Subject[]): Use[] {
    const { access, asked } = this.question.posed;
    const bypasses = identity.flatMap((subject) => access.domain.bypassOf(subject) ?? []);
    return [
      ...bypasses.map((text) => ({ isCertain: true, describe: () => text })),
      ...access.grantsTo(identity, asked.place).flatMap((grant) => this.useIn(grant) ?? []),
      ...possibleGrants(access, identity).flatMap(({ grant, doubt }) => this.useIn(grant, doubt) ?? []),
      ...this.usesThroughGaps(),
    ];
  }

  /** The stock bindings of Kubernetes and Rancher are left out, as in `who-can`. */
  usesByAllBut(subjects: readonly Subject[]): Use[] {
    const { access } = this.question.posed;
    const allowed = new Set(subjects.flatMap((subject) => access.keyOf(subject) ?? []));
    const uses = access
      .grantsOfRoles((rights) => this.matcher.mayMatch(rights))
      .filter(({ subject }) => !allowed.has(access.keyOf(subject) ?? ''))
      .flatMap((grant) => this.useIn(grant) ?? []);
    return [...uses, ...this.usesThroughGaps()];
  }

  private usesThroughGaps(): Use[] {
    const doubt = doubtFrom(gapsAt(this.question.posed.access, this.question.toGuard().places));
    return doubt ? [{ isCertain: false, describe: () => doubt.text }] : [];
  }

  private useIn(grant: Grant, subjectDoubt?: Doubt): Use | undefined {
    const { estate, domain } = this.question.posed.access;
    const use = this.matcher.match(grant.rights, grant.place);
    if (!use || isForAnotherCluster(grant.place as Place, this.question.posed.asked.request as Request))
      return undefined;
    const doubt = use.doubt ?? subjectDoubt;
    const describe = (): string => {
      const who = describeSubject(estate, grant.subject);
      const path = describePath(domain, grant, use.right);
      return doubt
        ? `${doubt.text}, so ${who} may be able to ${use.ability}: ${path}`
        : `${who} can ${use.ability}: ${path}`;
    };
    return { isCertain: !doubt, describe };
  }
}

/** A grant on Rancher's object for one cluster has rules with no name, but reaches no other cluster's object. */
function isForAnotherCluster({ kind, cluster }: Place, { resourceName }: Request): boolean {
  return kind === 'cluster-object' && resourceName !== undefined && cluster !== DOWNSTREAM && cluster !== resourceName;
}

function failFor(expectation: string, uses: readonly Use[], whenCertain: string): never {
  const certain = uses.filter(({ isCertain }) => isCertain);
  const reasons = (certain.length > 0 ? certain : uses).map((use) => use.describe());
  return fail(`${expectation}, but ${certain.length > 0 ? whenCertain : 'that is unknown'}:`, reasons);
}

export function assertCan(asked: Asked, question: NamedQuestion): void {
  const { answer, because } = canI(asked.posed.access, asked.identityOf(question), asked.posed.asked);
  // A wildcard allows a misspelt resource too, which would prove nothing.
  asked.refuseUnknownNames([], false);
  if (answer === 'yes') return;
  const outcome = answer === 'no' ? 'they cannot' : 'that is unknown';
  fail(`expected that ${question.principal.id} can ${asked.describe()}, but ${outcome}:`, because);
}

export function assertCannot(asked: Asked, question: NamedQuestion): void {
  const finder = new UseFinder(asked);
  const uses = finder.usesBy(asked.identityOf(question));
  if (!uses.some(({ isCertain }) => isCertain))
    asked.refuseUnknownNames([question.principal, ...(question.groups ?? [])], true);
  if (uses.length > 0) failFor(`expected that ${question.principal.id} cannot ${finder.describe()}`, uses, 'they can');
}

export function assertOnly(asked: Asked, { principals }: NamedExclusiveAccess): void {
  const finder = new UseFinder(asked);
  asked.refuseUnknownNames(principals, true);
  const who = principals.length > 0 ? `only ${listed(principals.map(({ id }) => id))}` : 'nobody';
  const expectation = `expected that ${who} can ${finder.describe()}`;
  const others = finder.usesByAllBut(principals.flatMap((principal) => asked.subjectsOf(principal)));
  if (others.length > 0) failFor(expectation, others, 'others can');

  for (const principal of principals) {
    const identity = asked.identityOf({ principal });
    const uses = finder.usesBy(identity);
    if (uses.some(({ isCertain }) => isCertain)) continue;
    if (uses.length > 0) failFor(expectation, uses, '');
    fail(`${expectation}, but ${principal.id} cannot:`, canI(asked.posed.access, identity, asked.posed.asked).because);
  }
}
