import { Chart } from 'cdk8s';
import { Construct } from 'constructs';
import { compareText } from '../../model/support/collections';
import { isJsonObject } from '../../model/support/json';
import { formatPosition } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { Synthesis } from '../../synth/synthesis';
import type { AccessObject, AccessObjectProps } from '../access-object';
import { RoleDefinition, RoleDefinitionProps } from '../azure/role-definition';
import { routeOf, settingOf } from '../rancher/crossplane-setting';
import { GlobalRole, GlobalRoleProps } from '../rancher/global-role';
import { RoleTemplate, RoleTemplateProps } from '../rancher/role-template';
import type { Rules } from '../rules';

/**
 * Roles that a bundle needs once, however often it is used.
 *
 * The first call for an id makes the role in the chart of its `scope`, and later calls anywhere in the app return it.
 * A later call with other props throws. Under Crossplane, a role is made once for each Rancher and control plane.
 *
 * @example
 * const role = bundles.Shared.roleTemplate(chart, 'acme-nodes', { context: rancher.Context.CLUSTER, rules: [Rules.read(Resource.NODES)] });
 * cluster.grant(chart, role, team);
 */
export class Shared {
  /** The app's role template with this id, which is its name by default. */
  static roleTemplate(scope: Construct, id: string, props: RoleTemplateProps): RoleTemplate {
    return once(RoleTemplate, scope, id, props);
  }

  /** The app's global role with this id, which is its name by default. */
  static globalRole(scope: Construct, id: string, props: GlobalRoleProps): GlobalRole {
    return once(GlobalRole, scope, id, props);
  }

  /** The app's custom Azure role with this id, which is its name by default. */
  static roleDefinition(scope: Construct, id: string, props: RoleDefinitionProps): RoleDefinition {
    return once(RoleDefinition, scope, id, props);
  }

  private constructor() {}
}

function once<Props extends AccessObjectProps, Role extends AccessObject>(
  Type: new (scope: Construct, id: string, props: Props) => Role,
  scope: Construct,
  name: string,
  props: Props,
): Role {
  const setting = Type.name === RoleDefinition.name ? undefined : settingOf(scope);
  const route = setting && routeOf(scope, setting);
  const key = `shared ${Type.name} ${contentOf([name, setting && { ...setting, providerConfigRef: undefined }, route])}`;
  const content = contentOf(props);
  const first = Synthesis.of(scope).shared(key, () => {
    // Directly in the chart, so that its path does not depend on which bundle asked first.
    const parent = settingOf(Chart.of(scope)) === settingOf(scope) ? Chart.of(scope) : scope;
    const named = withName(props, props.name ?? name, setting?.sharedRoleSuffix);
    return { owner: new Type(parent, `shared-${Type.name}-${name}`, named), content };
  });
  if (first.content === content) return first.owner;
  const place = formatPosition(first.owner._site.position) || first.owner.node.path;
  throw new Error(
    `the shared ${Type.name} ${quote(name)} was made with other props at ${place}; make them agree, or use another id`,
  );
}

/** The suffix is for the managed resource only. Rancher shows the plain name. */
function withName<Props extends AccessObjectProps>(props: Props, name: string, suffix?: string): Props {
  return suffix === undefined ? { ...props, name } : { displayName: name, ...props, name: name + suffix };
}

/** Equal for props that say the same. */
function contentOf(props: unknown): string {
  return JSON.stringify(props, (_, value: unknown) => {
    if (Construct.isConstruct(value)) return value.node.path;
    if (!isJsonObject(value)) return value;
    const sorted = Object.entries(value).sort(([left], [right]) => compareText(left, right));
    return (value as Partial<Rules>).policyRules ?? Object.fromEntries(sorted);
  });
}
