import { isDeepStrictEqual } from 'node:util';
import { isCheckedKind } from '../../model/objects/kind';
import { once } from '../../model/support/collections';
import { isJsonObject, JsonObject, valueAt, walk } from '../../model/support/json';
import { contentOf, isChecked, Manifest, mention } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { CHECKED_KINDS } from '../../platforms';
import { holdsOnlyData } from '../../platforms/common/embedded-objects';
import { whyNotAnalysed } from '../../platforms/unanalysed-objects';
import { Deliveries } from './deliveries';
import { transformersText } from './kustomize-fields';

/** Kinds from which a controller makes the Secret of the same name. */
const SECRET_SOURCES = ['SealedSecret', 'ExternalSecret'];

function entriesOf(manifest: Manifest | undefined): JsonObject {
  const maps = ['/data', '/stringData', '/spec/encryptedData'].map((field) => valueAt(manifest?.body, field));
  return Object.assign({}, ...maps.filter(isJsonObject));
}

/** Finds the objects that grant nothing by themselves, but whose values decide what other objects grant. */
export class UsedObjects {
  /** The names of the variables in access objects and namespaces. A GitOps tool may take their values from a ConfigMap. */
  private readonly variables = once(() => {
    const names = new Set<string>();
    for (const { type, kind, document } of this.objects) {
      if (!isCheckedKind(type) && kind !== 'Namespace') continue;
      for (const [, name] of JSON.stringify(document.json).matchAll(/\$\{(\w+)/g)) names.add(name);
    }
    return names;
  });

  /** The objects that are not analysed, by each `Kind/name` that they take values from, and each `Kind/` that they act on. */
  private readonly users = once(() => {
    const users = new Map<string, Manifest>();
    for (const manifest of this.objects) {
      if (isChecked(manifest) || !manifest.group || !whyNotAnalysed(manifest)) continue;
      walk(manifest.body, (value, path) => {
        const [field, list] = [path.at(-1), path.at(-2)];
        const [kind, name] = [valueAt(value, '/kind'), valueAt(value, '/name')];
        if (list === 'valuesFrom') users.set(`${kind}/${name}`, manifest);
        else if (field === 'compositeTypeRef') users.set(`${kind}/`, manifest);
        else if (field === 'namespaceSelector' && /RBAC|Role|^(Cluster)?Policy$/.test(manifest.kind))
          users.set('Namespace/', manifest);
      });
    }
    return users;
  });

  constructor(
    private readonly objects: readonly Manifest[],
    private readonly deliveries: Deliveries,
  ) {}

  /** Why a new, edited or removed object of another kind matters to access objects, as a clause. */
  whyItMatters(manifest: Manifest, before: Manifest | undefined): string | undefined {
    const isData = holdsOnlyData(manifest) || SECRET_SOURCES.includes(manifest.kind);
    if (isData) {
      const [was, is] = [entriesOf(before), entriesOf(manifest)];
      const name = Object.keys({ ...was, ...is }).find((key) => was[key] !== is[key] && this.variables().has(key));
      if (name) return `sets ${quote(name)}, a variable that access objects use`;
    }
    const kind = SECRET_SOURCES.includes(manifest.kind) ? 'Secret' : manifest.kind;
    const user = this.users().get(`${kind}/${manifest.name}`) ?? this.users().get(`${kind}/`);
    const decisive = (each: Manifest): unknown => (kind === 'Namespace' ? each.body.metadata?.labels : contentOf(each));
    if (user && !isDeepStrictEqual(before && decisive(before), decisive(manifest)))
      return `${mention(user)} depends on it`;
    return this.whyCopied(manifest);
  }

  private whyCopied({ kind, document }: Manifest): string | undefined {
    const { files, routes } = this.deliveries;
    const copier = routes
      .of(files.keyOf(document))
      .flatMap(({ kustomizations }) => kustomizations)
      .find((key) => {
        const text = transformersText(files, key);
        return text.includes(`"${kind}"`) && CHECKED_KINDS.some((each) => text.includes(`"${each.kind}"`));
      });
    return copier && `${files.tree.get(copier)?.name} may copy its values into access objects`;
  }
}
