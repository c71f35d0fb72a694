import { ApiObject } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { memoized, unique } from '../model/support/collections';
import { Estate } from '../model/objects/estate';
import { keyOf, Manifest, ObjectId } from '../model/objects/manifest';
import { isNamespace } from '../platforms/kubernetes/kinds';
import { clusterOfNamespace } from '../platforms/rancher/namespaces';
import { referencesOf } from '../platforms/references';
import { apiObjectsAmong } from '../synth/tree';
import type { DefinedObject } from './defined-app';

/** The cluster that an object is applied to. */
export function destinationOf(manifest: Manifest): string {
  return isNamespace(manifest) ? clusterOfNamespace(manifest) : manifest.destination;
}

/** cdk8s gives every object its chart's namespace, which the API server ignores on a Namespace. */
export function identityInCluster(manifest: Manifest): ObjectId {
  const { group, kind, name, namespace } = manifest;
  return {
    destination: destinationOf(manifest),
    group,
    kind,
    name,
    namespace: isNamespace(manifest) ? undefined : namespace,
  };
}

/** For each object, the others that it refers to, and those that `addDependency` puts before it. */
export function dependenciesAmong<T extends DefinedObject>(estate: Estate, objects: readonly T[]): Map<T, T[]> {
  const byKey = new Map(objects.map((object) => [keyOf(identityInCluster(object.manifest)), object]));
  const byApiObject = new Map(objects.map((object) => [object.apiObject, object]));
  const objectsIn = memoized((scope: IConstruct): ApiObject[] => apiObjectsAmong(scope.node.findAll()));

  const dependenciesOf = (object: T): T[] => {
    const { manifest, apiObject } = object;
    const referred = referencesOf(estate, manifest);
    const declared = apiObject.node.scopes.flatMap(({ node }) => node.dependencies).flatMap(objectsIn);
    const found = [...referred.map((each) => byKey.get(keyOf(each))), ...declared.map((each) => byApiObject.get(each))];
    return unique(found.filter((each): each is T => each !== undefined && each !== object));
  };
  return new Map(objects.map((object) => [object, dependenciesOf(object)]));
}
