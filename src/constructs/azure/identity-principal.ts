import { quote } from '../../model/support/text';
import { Principal } from '../principal';

/** What an assignment needs to know of the identity behind a principal. */
interface IdentityHome {
  /** Where ASO writes the ConfigMap. */
  readonly namespace?: string;
  /** Tells the identity from its namesakes in other clusters. */
  readonly environment?: string;
}

const HOME = Symbol.for('cdk8s-rbac.azure.IdentityHome');

/** The principal of an identity whose object ID ASO writes to a ConfigMap. */
export function identityPrincipal(configMap: string, key: string, home: IdentityHome): Principal {
  return Object.defineProperty(Principal.fromConfigMap(configMap, key), HOME, { value: home });
}

/** The identity's `environment`. It throws if an assignment in this namespace could not read the ConfigMap. */
export function environmentOfIdentity(principal: Principal, namespace: string | undefined): string | undefined {
  const home = (principal as { [HOME]?: IdentityHome })[HOME];
  if (home?.namespace !== undefined && home.namespace !== namespace) {
    const fault = `the identity's ID is exported in the namespace ${quote(home.namespace)}`;
    throw new Error(`${fault}, and ASO looks only in the assignment's own; put the assignment there`);
  }
  return home?.environment;
}
