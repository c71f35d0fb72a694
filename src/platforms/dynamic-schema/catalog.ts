/** Names that Rancher 2.15 uses itself (rancher/rancher, Apache-2.0). */

const words = (text: string): string[] => text.trim().split(/\s+/);

export const SHIPPED_DRIVERS: ReadonlySet<string> = new Set(
  words(`amazonec2 azure cloudca cloudscale digitalocean exoscale google harvester linode nutanix oci openstack otc
    outscale packet pnap rackspace softlayer vmwarevsphere`),
);

/** Whether Rancher writes a schema of this name for a driver or a credential type that it ships. */
export function isShippedSchema(name: string): boolean {
  return name === 'alibabacredentialconfig' || (name.endsWith('config') && SHIPPED_DRIVERS.has(driverNameOf(name)));
}

/** `acme` for both `acmeconfig` and `acmecredentialconfig`. */
export function driverNameOf(schemaName: string): string {
  return schemaName.replace(/(credential)?config$/, '');
}

/** The main types of Rancher's own API, in lower case. It has more, so a name that is not here may still exist. */
export const BUILT_IN_TYPES: ReadonlySet<string> = new Set(
  words(`authconfig cloudcredential cluster clusterregistrationtoken clusterroletemplatebinding dynamicschema feature
    fleetworkspace globalrole globalrolebinding group groupmember kontainerdriver node nodedriver policyrule
    podsecurityadmissionconfigurationtemplate preference principal project projectnetworkpolicy
    projectroletemplatebinding roletemplate setting taint token user`),
);
