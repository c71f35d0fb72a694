import { RBAC_GROUP, ROLE, ROLE_BINDING } from '../../platforms/kubernetes/kinds';
import { parsePrincipal } from '../../platforms/rancher/principals';
import { TEMPLATE_NOT_COPYABLE } from '../../review/synthesis-checks';
import type { AccessObject } from '../access-object';
import { nextChildId } from '../child-id';
import { derivedName } from '../derived-name';
import { Grant, GrantProps } from '../grant';
import { clusterPrincipalOf, IPrincipal } from '../principal';
import { acceptProps } from '../props';
import { CopiedRole } from './copied-role';
import type { Namespace } from './namespace';
import type { IRoleTemplate } from './references';
import { BoundSubject, roleBindingSubject } from './role-binding-subject';

/** Settings of a `RoleBinding`. */
export interface RoleBindingOptions extends GrantProps {
  /**
   * Whether to leave out what a Role cannot express: URLs, cluster-scoped resources and Rancher's own resources.
   * @default false - a template with such rules fails synthesis
   */
  readonly namespacedOnly?: boolean;
}

/** Gives the rules of a template in one namespace. It is made by the namespace's `grant`. */
export class RoleBinding extends Grant {
  /** @internal */
  static _create(
    namespace: Namespace,
    template: IRoleTemplate,
    principal: IPrincipal,
    options: RoleBindingOptions = {},
  ): RoleBinding {
    options = acceptProps('RoleBindingOptions', options, { scope: namespace });
    const subject = roleBindingSubject(clusterPrincipalOf(principal), namespace.project.cluster.id);
    return new RoleBinding(namespace, CopiedRole.of(namespace, template), subject, options);
  }

  /** The Role that holds the template's rules. All grants of the template in this namespace share it. */
  readonly role: AccessObject;

  private constructor(namespace: Namespace, role: CopiedRole, subject: BoundSubject, options: RoleBindingOptions) {
    super(namespace, nextChildId(namespace, 'grant'));
    this.role = role;
    const who = subject.namespace ? `${subject.namespace}:${subject.name}` : subject.name;
    const place = `${namespace.project.cluster.id}:${namespace.name}`;
    const content = [ROLE_BINDING.kind, role.name, place, `${subject.kind}=${who}`];
    this._emitOnce({ content }, options, {
      apiVersion: `${RBAC_GROUP}/v1`,
      kind: ROLE_BINDING.kind,
      name: options.name ?? derivedName(role.name, parsePrincipal(subject.name)?.id ?? subject.name, content),
      namespace: namespace.name,
      labels: options.labels,
      annotations: options.annotations,
      render: () => ({ roleRef: { apiGroup: RBAC_GROUP, kind: ROLE.kind, name: role.name }, subjects: [subject] }),
    });
    this._refuseLater(TEMPLATE_NOT_COPYABLE, () => role.fault(options.namespacedOnly ?? false), '/roleRef');
  }
}
