import { posix } from 'node:path';
import type { RbacConfig } from '../model/config/config';
import { LOCAL_CLUSTER } from '../model/objects/annotations';
import { clusterId } from '../model/objects/estate';
import { Document, identityOf } from '../model/objects/manifest';
import { own, pointer, valueAt } from '../model/support/json';
import { hasPlaceholder } from '../model/support/text';

/** In place of a cluster: the one that the GitOps object is itself applied to. */
export const OWN_CLUSTER = Symbol('own cluster');
/** In place of a cluster: one that the input does not name. */
export const SOME_CLUSTER = Symbol('some cluster');

export type Target = string | typeof OWN_CLUSTER | typeof SOME_CLUSTER;

/** A folder that a GitOps object applies. */
export interface AppliedFolder {
  readonly applier: Document;
  /** From the top of the repository. A `*` is any one name. */
  readonly path: string;
  readonly targets: readonly Target[];
}

/** Rancher's labels on each of Fleet's clusters. */
const CLUSTER_LABELS = ['management.cattle.io/cluster-name', 'management.cattle.io/cluster-display-name'];

function listAt(value: unknown, field: string): unknown[] {
  return [valueAt(value, field) ?? []].flat();
}

/** A tool has names of its own for clusters. Beside the config's clusters, another name could be any of them. */
function clusterNamed(config: RbacConfig, name: unknown): Target {
  if (typeof name !== 'string' || hasPlaceholder(name)) return SOME_CLUSTER;
  const clusters = Object.values(config.clusters ?? {});
  const isKnown = name === LOCAL_CLUSTER || own(config.clusters, name) || clusters.some(({ id }) => id === name);
  return isKnown || clusters.length === 0 ? clusterId(config, name) : SOME_CLUSTER;
}

function ofArgoCd(config: RbacConfig, spec: unknown): Omit<AppliedFolder, 'applier'>[] {
  const application = valueAt(spec, '/template/spec') ?? spec;
  const [name, server] = ['name', 'server'].map((field) => valueAt(application, `/destination/${field}`));
  const isOwn = name === 'in-cluster' || server === 'https://kubernetes.default.svc';
  const generated = listAt(spec, '/generators').flatMap((generator) => listAt(generator, '/git/directories'));
  const sources = [...listAt(application, '/source'), ...listAt(application, '/sources'), ...generated];
  return sources
    .filter((source) => !valueAt(source, '/exclude'))
    .map((source) => ({
      path: String(valueAt(source, '/path') ?? ''),
      targets: [isOwn ? OWN_CLUSTER : clusterNamed(config, name)],
    }));
}

function ofFleet(config: RbacConfig, spec: unknown, workspace: string | undefined): Omit<AppliedFolder, 'applier'>[] {
  const named = listAt(spec, '/targets').map((target) => {
    const labels = CLUSTER_LABELS.map((key) => valueAt(target, pointer('clusterSelector', 'matchLabels', key)));
    return clusterNamed(config, valueAt(target, '/clusterName') ?? labels.find(Boolean));
  });
  const downstream: Target[] = named.length > 0 ? named : [SOME_CLUSTER];
  const targets = workspace === 'fleet-local' ? [LOCAL_CLUSTER] : downstream;
  return listAt(spec, '/paths').map((path) => ({ path: String(path), targets }));
}

/**
 * The folders that an Argo CD Application, a Fleet GitRepo or a Flux Kustomization applies. Its URL cannot be matched with
 * this repository offline, so a path counts if it exists here. A whole repository is more likely another one.
 */
export function foldersAppliedBy(config: RbacConfig, applier: Document): AppliedFolder[] {
  const { kind, spec } = applier.json;
  if (kind !== 'Application' && kind !== 'ApplicationSet' && kind !== 'GitRepo' && kind !== 'Kustomization') return [];
  const { group, namespace } = identityOf(applier.json);
  let folders: Omit<AppliedFolder, 'applier'>[] = [];
  if (group === 'argoproj.io') folders = ofArgoCd(config, spec);
  if (group === 'fleet.cattle.io') folders = ofFleet(config, spec, namespace);
  if (group === 'kustomize.toolkit.fluxcd.io') {
    const targets: Target[] = [valueAt(spec, '/kubeConfig') ? SOME_CLUSTER : OWN_CLUSTER];
    folders = [{ path: String(valueAt(spec, '/path') ?? ''), targets }];
  }
  return folders
    .map(({ path, targets }) => ({ applier, targets, path: posix.join('/', path).replace(/^\/|\/$/g, '') }))
    .filter(({ path }) => path !== '' && !hasPlaceholder(path));
}
