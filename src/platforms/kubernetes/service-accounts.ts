import { getOrAdd, groupBy, memoized } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { valueAt } from '../../model/support/json';
import type { Manifest } from '../../model/objects/manifest';
import { hasPlaceholder } from '../../model/support/text';
import { CLUSTER_ROLE_BINDING, ROLE_BINDING, RoleBindingFields, SERVICE_ACCOUNT } from './kinds';
import { typoFinder } from './typos';

export type BindingSubject = NonNullable<RoleBindingFields['subjects']>[number];

export interface AccountName {
  readonly cluster: string;
  /** Undefined if the manifests do not tell. */
  readonly namespace?: string;
  readonly name: string;
}

/** A service account that the input shows to exist. */
export interface Account extends AccountName {
  /** The ServiceAccount, or else a workload that runs as it. */
  readonly source: Manifest;
}

/** Where a pod, a controller of pods and a CronJob name their service account. */
const ACCOUNT_FIELDS = ['', '/spec/template', '/spec/jobTemplate/spec/template'].map(
  (template) => `${template}/spec/serviceAccountName`,
);

function keyOf({ cluster, namespace = '', name }: AccountName): string {
  return `${cluster}\0${namespace}\0${name}`;
}

function literal(namespace: string | undefined): string | undefined {
  return hasPlaceholder(namespace) ? undefined : namespace;
}

/** The service account that a subject names, as kind ServiceAccount or by its user name. */
export function accountNamedBy(binding: Manifest, subject: BindingSubject): AccountName | undefined {
  const { kind, name = '', namespace } = subject;
  const cluster = binding.destination;
  if (kind === 'ServiceAccount') return { cluster, namespace: literal(namespace || binding.namespace), name };
  const parts = kind === 'User' ? /^system:serviceaccount:([^:]+):([^:]+)$/.exec(name) : null;
  return parts ? { cluster, namespace: literal(parts[1]), name: parts[2] } : undefined;
}

function accountShownBy(source: Manifest): Account | undefined {
  const isAccount = source.type === SERVICE_ACCOUNT;
  const name = isAccount ? source.name : ACCOUNT_FIELDS.map((field) => valueAt(source.body, field)).find(Boolean);
  if (typeof name !== 'string') return undefined;
  return { cluster: source.destination, namespace: literal(source.namespace), name, source };
}

/** The service accounts of an estate, indexed to find the one that a binding was meant for. */
class Accounts {
  private readonly byKey = new Map<string, Account>();
  /** Each workload's account, by the workload's own name. */
  private readonly byWorkload = new Map<string, Account>();
  private readonly byNamespace: Map<string, Account[]>;
  private readonly unbound: ReadonlySet<Account | undefined>;
  private readonly unboundByName: Map<string, Account[]>;
  private readonly unboundByNamespace: Map<string, Account[]>;
  private readonly typoFinders = memoized((key: string) =>
    typoFinder((this.unboundByNamespace.get(key) ?? []).map(({ name }) => name)),
  );

  constructor(estate: Estate) {
    for (const manifest of [...estate.all(SERVICE_ACCOUNT), ...estate.undescribed]) {
      const account = accountShownBy(manifest);
      if (!account) continue;
      getOrAdd(this.byKey, keyOf(account), () => account);
      if (manifest.kind !== 'ServiceAccount') this.byWorkload.set(keyOf({ ...account, name: manifest.name }), account);
    }
    this.byNamespace = groupBy([...this.byWorkload.values()], (account) => keyOf({ ...account, name: '' }));
    const bound = new Set<string>();
    for (const binding of [...estate.all(ROLE_BINDING), ...estate.all(CLUSTER_ROLE_BINDING)]) {
      for (const subject of binding.body.subjects ?? []) {
        const account = accountNamedBy(binding, subject);
        if (account) bound.add(keyOf(account));
      }
    }
    // A subject with no known namespace may be the account of that name in any namespace.
    const isBound = (account: Account): boolean =>
      bound.has(keyOf(account)) || bound.has(keyOf({ ...account, namespace: undefined }));
    const unbound = [...this.byKey.values()].filter((account) => account.source.isManaged && !isBound(account));
    this.unbound = new Set(unbound);
    this.unboundByName = groupBy(unbound, ({ cluster, name }) => keyOf({ cluster, name }));
    this.unboundByNamespace = groupBy(unbound, (account) => keyOf({ ...account, name: '' }));
  }

  /** The account itself, or one of that name whose namespace is not known. */
  find(wanted: AccountName): Account | undefined {
    return this.byKey.get(keyOf(wanted)) ?? this.byKey.get(keyOf({ ...wanted, namespace: undefined }));
  }

  /** An account of this name, in any namespace, that no binding names. */
  unboundNamed({ cluster, name }: AccountName): Account | undefined {
    return this.unboundByName.get(keyOf({ cluster, name }))?.[0];
  }

  /** An account of the same namespace that no binding names, and whose name is almost this one. */
  unboundLike(wanted: AccountName): Account | undefined {
    const name = this.typoFinders(keyOf({ ...wanted, name: '' }))(wanted.name);
    return name === undefined ? undefined : this.find({ ...wanted, name });
  }

  /** The unbound account of the workload that has this name, or of the only workload of the namespace that has it. */
  unboundBehind(wanted: AccountName): Account | undefined {
    const running = wanted.name === wanted.namespace ? this.byNamespace.get(keyOf({ ...wanted, name: '' })) : undefined;
    const account = this.byWorkload.get(keyOf(wanted)) ?? (running?.length === 1 ? running[0] : undefined);
    return account && this.unbound.has(this.byKey.get(keyOf(account))) ? account : undefined;
  }
}

export const accountsOf = derived((estate) => new Accounts(estate));
