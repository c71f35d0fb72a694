import { getOrAdd } from '../../model/collections';
import type { Resolution } from '../../model/effective-rules';
import { derived, Estate } from '../../model/estate';
import { Grant, RuleRight, Subject, unknownRights, withRule } from '../../model/grant';
import { Manifest, syntheticManifest } from '../../model/manifest';
import { namespaceIn, wholeCluster } from '../../model/place';
import { hasPlaceholder, quote } from '../../model/text';
import { boundRole } from './checks';
import { CLUSTER_ROLE_BINDING, ROLE_BINDING, RoleBindingFields } from './kinds';
import { inNamespace } from './namespaced';
import { resolveRole, stockClusterRoles } from './roles';

type Binding = Manifest<RoleBindingFields>;

export function serviceAccountUser(namespace: string, name: string): string {
  return `system:serviceaccount:${namespace}:${name}`;
}

export function subjectNamed(kind: Subject['kind'], name: string): Subject {
  return hasPlaceholder(name) ? { kind, name, isSymbolic: true } : { kind, name };
}

/** A resolution as rights, with an upper bound in place of each unknown part. */
export function rightsOf(
  { rules, unknown }: Resolution,
  trailTo: (holder: Manifest) => readonly Manifest[],
): RuleRight[] {
  // One function for each holder, and not for each rule, halves the memory that inherited rules take.
  const trails = new Map<Manifest, RuleRight['trail']>();
  const known = rules.map(({ rule, holder, field }) =>
    withRule({ holder, field, trail: getOrAdd(trails, holder, () => () => trailTo(holder)) }, rule),
  );
  return unknown.length > 0 ? [...known, ...unknown.flatMap(unknownRights)] : known;
}

const rightsByRole = derived(() => new Map<string, readonly RuleRight[]>());

function boundRights(estate: Estate, binding: Binding): readonly RuleRight[] {
  const { kind = '', name = '' } = binding.body.roleRef ?? {};
  const key = [binding.kind, binding.destination, kind === 'Role' ? binding.namespace : '', kind, name].join('\0');
  return getOrAdd(rightsByRole(estate), key, () => {
    const role = boundRole(estate, binding);
    const rights = role
      ? rightsOf(resolveRole(estate, role, binding.destination), (holder) =>
          holder === role ? [role] : [role, holder],
        )
      : unknownRights(`${kind} ${quote(name)} is not in the input`);
    return binding.type === ROLE_BINDING ? inNamespace(estate, rights) : rights;
  });
}

function grantsOf(estate: Estate, binding: Binding): Grant[] {
  const { destination, namespace = '', body } = binding;
  const place = binding.type === ROLE_BINDING ? namespaceIn(destination, namespace) : wholeCluster(destination);
  const role = `${body.roleRef?.kind}/${body.roleRef?.name}`;
  return (body.subjects ?? []).map(({ kind, name = '', namespace: home }) => ({
    subject:
      kind === 'ServiceAccount'
        ? subjectNamed('user', serviceAccountUser(home || namespace || '${namespace}', name))
        : subjectNamed(kind === 'Group' ? 'group' : 'user', name),
    place,
    rights: boundRights(estate, binding),
    binding,
    role,
  }));
}

export function kubernetesGrants(estate: Estate): Grant[] {
  return [...estate.all(CLUSTER_ROLE_BINDING), ...estate.all(ROLE_BINDING)].flatMap((binding) =>
    grantsOf(estate, binding),
  );
}

const STOCK_SUBJECTS: Readonly<Record<string, readonly string[]>> = {
  'cluster-admin': ['Group system:masters'],
  'system:basic-user': ['Group system:authenticated'],
  'system:discovery': ['Group system:authenticated'],
  'system:public-info-viewer': ['Group system:authenticated', 'Group system:unauthenticated'],
  'system:service-account-issuer-discovery': ['Group system:serviceaccounts'],
  'system:monitoring': ['Group system:monitoring'],
  'system:kube-controller-manager': ['User system:kube-controller-manager'],
  'system:kube-scheduler': ['User system:kube-scheduler'],
  'system:volume-scheduler': ['User system:kube-scheduler'],
  'system:node-proxier': ['User system:kube-proxy'],
  'system:kube-dns': [`User ${serviceAccountUser('kube-system', 'kube-dns')}`],
};

/** The grants that a fresh cluster has. They answer questions, but are no part of anyone's estate. */
export function stockGrants(estate: Estate, cluster: string): Grant[] {
  return [...stockClusterRoles().keys()].flatMap((name) => {
    const controller = /^system:controller:(.+)/.exec(name)?.[1];
    const holders = controller ? [`User ${serviceAccountUser('kube-system', controller)}`] : STOCK_SUBJECTS[name];
    if (!holders || estate.find(CLUSTER_ROLE_BINDING, name, undefined, cluster)) return [];
    const subjects = holders.map((holder) => holder.split(' ')).map(([kind, subject]) => ({ kind, name: subject }));
    const binding = syntheticManifest(CLUSTER_ROLE_BINDING, {
      metadata: { name },
      roleRef: { kind: 'ClusterRole', name },
      subjects,
    });
    return grantsOf(estate, { ...binding, destination: cluster });
  });
}
