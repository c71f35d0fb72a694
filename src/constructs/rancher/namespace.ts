import { Chart } from 'cdk8s';
import type { Construct } from 'constructs';
import { isJsonObject } from '../../model/support/json';
import { formatPosition } from '../../model/objects/manifest';
import { isDnsLabel } from '../../model/objects/names';
import { hasPlaceholder, quote } from '../../model/support/text';
import { PROJECT_ANNOTATION } from '../../platforms/rancher/namespaces';
import { sortedCopy } from '../../synth/plain-json';
import { Synthesis } from '../../synth/synthesis';
import { AccessObject, NEVER_REVISED } from '../access-object';
import { refuseArgument, requireText } from '../arguments';
import type { IPrincipal } from '../principal';
import { acceptProps } from '../props';
import type { IProject } from './project';
import type { ContainerLimits, Quota } from './quota';
import type { IRoleTemplate } from './references';
import { RoleBinding, RoleBindingOptions } from './role-binding';
import { ServiceAccount, ServiceAccountOptions } from './service-account';

/** Rancher reads both as JSON: rancher/rancher, pkg/controllers/managementuser/resourcequota. */
const QUOTA_ANNOTATION = 'field.cattle.io/resourceQuota';
const LIMITS_ANNOTATION = 'field.cattle.io/containerDefaultResourceLimit';

/** Settings of a `Namespace`. */
export interface NamespaceOptions {
  /**
   * Its share of the project's quota. It works only in a project that has a quota.
   * @default - the project's `namespaceDefaultResourceQuota`
   */
  readonly resourceQuota?: Quota;

  /**
   * Requests and limits for containers that state none.
   * @default - those of the project
   */
  readonly containerDefaultResourceLimit?: ContainerLimits;

  /**
   * Labels for the namespace.
   * @default - only the chart's labels
   */
  readonly labels?: Record<string, string>;

  /**
   * Annotations for the namespace.
   * @default - none
   */
  readonly annotations?: Record<string, string>;
}

/** A namespace of a project, made by the project's `addNamespace`. Deleting it deletes everything in it. */
export class Namespace extends AccessObject {
  /** @internal */
  static _create(project: IProject & Construct, name: string, options: NamespaceOptions = {}): Namespace {
    options = acceptProps('NamespaceOptions', options, { scope: project });
    if (!isDnsLabel(requireText('a namespace name', name)) && !hasPlaceholder(name))
      refuseArgument('a namespace name', name, "at most 63 lower-case letters, digits and inner '-'");
    const synthesis = Synthesis.of(project);
    const cluster = project.cluster.id;
    const first = synthesis.shared<{ owner: Construct; namespace?: Namespace }>(`Namespace ${cluster} ${name}`, () => ({
      owner: project,
    }));
    if (first.namespace) {
      const place = formatPosition(first.namespace._site.position) || first.owner.node.path;
      throw new Error(
        `cluster ${quote(cluster)} already has the namespace ${quote(name)}, added at ${place}; add it once, or use another name`,
      );
    }
    // A removed project may have left a namespace of this name.
    const chart = synthesis.placement.chartFor(Chart.of(project), cluster);
    if (chart.node.tryFindChild(`namespace-${name}`)) synthesis.placement.removeOrphans();
    first.namespace = new Namespace(chart, name, project, options);
    synthesis.placement.addPart(project, first.namespace);
    return first.namespace;
  }

  /** The project that it is in. */
  readonly project: IProject;
  /** The chart for the project's cluster. Your own objects for that cluster can go in it too. */
  readonly chart: Chart;

  private constructor(chart: Chart, name: string, project: IProject, options: NamespaceOptions) {
    const { resourceQuota, containerDefaultResourceLimit: limits } = options;
    const generated = {
      [PROJECT_ANNOTATION]: `${project.cluster.id}:${project.projectId}`,
      ...(resourceQuota && { [QUOTA_ANNOTATION]: `{"limit":${quantitiesText('resourceQuota', resourceQuota)}}` }),
      ...(limits && { [LIMITS_ANNOTATION]: quantitiesText('containerDefaultResourceLimit', limits) }),
    };
    const repeated = Object.keys(generated).find((key) => options.annotations?.[key] !== undefined);
    if (repeated) throw new Error(`the namespace sets the annotation ${quote(repeated)} itself; remove yours`);
    super(chart, `namespace-${name}`);
    this.project = project;
    this.chart = chart;
    this._emit({
      apiVersion: 'v1',
      kind: 'Namespace',
      name,
      labels: options.labels,
      annotations: { ...options.annotations, ...generated },
      revision: NEVER_REVISED,
      render: () => ({}),
    });
  }

  /** Makes a service account in this namespace. It has no access until you grant it some. */
  addServiceAccount(name: string, options?: ServiceAccountOptions): ServiceAccount {
    return ServiceAccount._create(this, name, options);
  }

  /**
   * Gives the effective rules of a template in this namespace only, as a Role and a RoleBinding.
   *
   * Synthesis fails if part of the template is unknown, or if a Role cannot express it.
   * @param principal A service account of this cluster, a group, or a Rancher user by name.
   */
  grant(role: IRoleTemplate, principal: IPrincipal, options?: RoleBindingOptions): RoleBinding {
    return RoleBinding._create(this, role, principal, options);
  }
}

/** JSON with sorted keys. Rancher cannot read the annotation if a quantity in it is not a string. */
function quantitiesText(what: string, quantities: object): string {
  const requireStrings = (value: unknown): unknown =>
    isJsonObject(value)
      ? Object.values(value).forEach((each) => each === undefined || requireStrings(each))
      : requireText(`each quantity of ${what}`, value);
  requireStrings(quantities);
  return JSON.stringify(sortedCopy({ ...quantities }) ?? refuseArgument(what, quantities, 'plain strings'));
}
