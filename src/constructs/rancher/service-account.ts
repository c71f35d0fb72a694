import { isDnsSubdomain } from '../../model/objects/names';
import { hasPlaceholder, quote } from '../../model/support/text';
import { AccessObject, NEVER_REVISED } from '../access-object';
import { refuseArgument, requireText } from '../arguments';
import { IPrincipal, Principal } from '../principal';
import { acceptProps } from '../props';
import type { Namespace } from './namespace';
import { rememberHome } from './role-binding-subject';

/** Settings of a `ServiceAccount`. */
export interface ServiceAccountOptions {
  /**
   * Whether pods that run as it get its token.
   * @default - they do, unless the pod says otherwise
   */
  readonly automountToken?: boolean;

  /**
   * Labels for the service account.
   * @default - only the chart's labels
   */
  readonly labels?: Record<string, string>;

  /**
   * Annotations for the service account, such as those of a cloud's workload identity.
   * @default - none
   */
  readonly annotations?: Record<string, string>;
}

/** A service account, made by a namespace's `addServiceAccount`. */
export class ServiceAccount extends AccessObject implements IPrincipal {
  /** @internal */
  static _create(namespace: Namespace, name: string, options: ServiceAccountOptions = {}): ServiceAccount {
    options = acceptProps('ServiceAccountOptions', options, { scope: namespace });
    if (!isDnsSubdomain(requireText('a service account name', name)) && !hasPlaceholder(name))
      refuseArgument('a service account name', name, "lower-case letters, digits and inner '-' or '.'");
    if (namespace.node.tryFindChild(`account-${name}`))
      throw new Error(`namespace ${quote(namespace.name)} already has the service account ${quote(name)}`);
    return new ServiceAccount(namespace, name, options);
  }

  /** Who it is, for a namespace's `grant` and for questions. */
  readonly principal: Principal;

  private constructor(namespace: Namespace, name: string, options: ServiceAccountOptions) {
    super(namespace, `account-${name}`);
    this.principal = Principal.serviceAccount(namespace.name, name);
    rememberHome(this.principal, namespace.project.cluster.id);
    this._emit({
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      name,
      namespace: namespace.name,
      labels: options.labels,
      annotations: options.annotations,
      revision: NEVER_REVISED,
      render: () => ({ automountServiceAccountToken: options.automountToken }),
    });
  }
}
