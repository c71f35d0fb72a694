import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { Estate } from '../../model/objects/estate';
import { DOWNSTREAM, namespaceIn, Place, projectIn, wholeCluster } from '../kubernetes/place';
import { locationsOf } from './locations';

/** A cluster, project or namespace that a question can name, and the one object meant there, if only one is. */
export interface Sample {
  readonly place: Place;
  readonly objectName?: string;
}

/** It stands for a downstream cluster that has no bindings of its own. */
const FUTURE_CLUSTER = 'c-example';

/** Concrete places within a place. The last has `<…>` for what the input does not tell. */
export function samplesOf(estate: Estate, place: Place): Sample[] {
  const { clusters, backed } = locationsOf(estate);
  const cluster = place.cluster === DOWNSTREAM ? FUTURE_CLUSTER : place.cluster;
  const isAbout = (each: string): boolean => (place.cluster === DOWNSTREAM ? each !== LOCAL_CLUSTER : each === cluster);
  const inLocal = (namespaces: readonly string[], objectName?: string): Sample[] =>
    namespaces.map((namespace) => ({ place: namespaceIn(LOCAL_CLUSTER, namespace), objectName }));
  switch (place.kind) {
    case 'cluster-object':
      return [{ place: wholeCluster(LOCAL_CLUSTER), objectName: cluster }];
    case 'cluster-namespace':
      return inLocal([...[...clusters.keys()].filter(isAbout), '<a cluster ID>']);
    case 'backing-namespaces':
      return inLocal([
        ...[...backed].filter(([, each]) => isAbout(each)).map(([name]) => name),
        `${cluster}-<a project>`,
      ]);
    case 'provisioning-objects':
      return inLocal(['<its Fleet workspace>'], `<an object of ${cluster}>`);
    case 'token-secrets':
      return inLocal([cluster], '<a token secret>');
    case 'fleet-workspaces':
      return [{ place: wholeCluster(LOCAL_CLUSTER), objectName: 'fleet-default' }];
    case 'fleet-namespaces':
      return inLocal(['fleet-default']);
    case 'created-cluster':
      return [{ place: wholeCluster('<a new cluster>') }];
    case 'created-project':
      return [{ place: projectIn('<a cluster>', '<a new project>') }];
    default:
      return [{ place: { ...place, cluster } }];
  }
}
