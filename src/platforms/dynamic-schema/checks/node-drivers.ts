import type { Check, Report } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
import { Manifest, mention } from '../../../model/objects/manifest';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { NameFinder, typoFinder } from '../../kubernetes/typos';
import { isShippedSchema, SHIPPED_DRIVERS } from '../catalog';
import { driversIn } from '../drivers';
import { MACHINE_CONFIG } from '../kinds';
import { NodeDriver, nodeDriverObjects, nodeDriversIn } from '../node-drivers';

/** A schema or a machine config, with the name of the NodeDriver that its machines need. */
interface Use {
  readonly user: Manifest;
  readonly field: string;
  readonly wanted: string;
}

/** Machines look a driver up by their kind, in lower case: getNodeDriverName in pkg/controllers/capr/machineprovision/args.go. */
function isMisnamed({ manifest, name }: NodeDriver): boolean {
  return manifest.name !== name && !hasPlaceholder(manifest.name + name);
}

function usesIn(estate: Estate): Use[] {
  const schemas = [...driversIn(estate).values()].filter(({ isRegistered }) => isRegistered);
  const configs = estate.all(MACHINE_CONFIG).filter(({ kind }) => kind.endsWith('Config'));
  return [
    ...schemas.map(({ schema, name }) => ({ user: schema, field: '/metadata/name', wanted: name.toLowerCase() })),
    ...configs.map((user) => ({ user, field: '/kind', wanted: user.kind.replace(/Config$/, '').toLowerCase() })),
  ];
}

/** What the input shows to be wrong with the driver of a use. */
function mistakeIn(estate: Estate, { wanted }: Use, findTypo: NameFinder): string | undefined {
  const driver = nodeDriversIn(estate).get(wanted);
  if (driver?.isSwitchedOff)
    return `${mention(driver.manifest)} is not active, so Rancher does not serve its kinds; set active to true`;
  // A driver that the user wrote gets the finding itself.
  if (driver && isMisnamed(driver) && !driver.manifest.isManaged)
    return `machines look for a NodeDriver ${quote(wanted)}, and the driver is ${mention(driver.manifest)}; create it again under that name`;
  if (driver || SHIPPED_DRIVERS.has(wanted)) return undefined;
  const similar = nodeDriversIn(estate).get(findTypo(wanted) ?? '');
  if (!similar) return undefined;
  return `provisioning needs a NodeDriver ${quote(wanted)}, and ${mention(similar.manifest)} is for ${quote(similar.name)}; make the names equal`;
}

function checkDrivers(estate: Estate, report: Report): void {
  const drivers = nodeDriversIn(estate);
  for (const driver of drivers.values()) {
    if (!isMisnamed(driver) || driver.isSwitchedOff) continue;
    const outcome = `machines look for a NodeDriver ${quote(driver.name)}, and would wait for ever`;
    report(driver.manifest, '/metadata/name', `${outcome}; give it that name`, 'warning');
  }
  const findTypo = typoFinder(drivers.keys());
  for (const use of usesIn(estate)) {
    const { user, field, wanted } = use;
    const mistake = mistakeIn(estate, use, findTypo);
    if (mistake) report(user, field, mistake, 'warning');
    else if (
      field !== '/kind' &&
      !drivers.has(wanted) &&
      !isShippedSchema(user.name) &&
      !nodeDriverObjects(estate).has(wanted)
    )
      report(user, field, `provisioning needs a NodeDriver ${quote(wanted)}, and the input has none`);
  }
}

export const NODE_DRIVER_CHECK: Check = {
  id: 'schema-without-node-driver',
  effect: 'advice',
  summary:
    'A registered schema has no NodeDriver in the input, and CRDs alone provision no machine. A warning if the driver of ' +
    'a schema or a machine config is in the input, but is not active or has another name.',
  remedy: 'Make sure that Rancher has an active NodeDriver with the name of its binary.',
  run: checkDrivers,
};
