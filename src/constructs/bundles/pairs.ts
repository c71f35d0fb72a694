import type { IConstruct } from 'constructs';
import { refuseArgument } from '../arguments';

type Item<List> = List extends readonly (infer T)[] ? T : never;

/** Each role with each target. One list without the other throws, since it would silently grant nothing. */
export function pairsOf<Props, Roles extends keyof Props & string, Targets extends keyof Props & string>(
  owner: IConstruct,
  props: Props,
  rolesKey: Roles,
  targetsKey: Targets,
): [Item<Props[Roles]>, Item<Props[Targets]>][] {
  const [roles, targets] = [rolesKey, targetsKey].map((key) => {
    const list = props[key] ?? [];
    return Array.isArray(list) ? list : refuseArgument(key, list, 'a list');
  });
  if ((roles.length === 0) !== (targets.length === 0)) {
    const [given, missing] = roles.length > 0 ? [rolesKey, targetsKey] : [targetsKey, rolesKey];
    throw new Error(`${owner.node.path} has ${given} but no ${missing}; give both, or neither`);
  }
  return roles.flatMap((role) => targets.map((target): [typeof role, typeof target] => [role, target]));
}
