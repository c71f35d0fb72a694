import { Estate } from '../../model/objects/estate';
import { Hazard, severityOfHazard } from '../../model/access/risk';
import { servesPlatform } from '../../platforms/live-kinds';
import { dangerousAccess, DangerousAccess } from '../../review/dangerous-access';
import { roleLink, subjectLink } from './cells';
import type { Table, View } from './view';

/** Where no risk is high, the overview shows this many of the others. */
const LOWER_IN_OVERVIEW = 5;

function isHigh({ hazards }: DangerousAccess): boolean {
  return severityOfHazard(hazards[0]) === 'warning';
}

function describeHazard({ risk, isLimited }: Hazard): string {
  return `${risk.ability}${isLimited ? ' (limited by names or by a condition)' : ''}`;
}

function tableOfRisks(estate: Estate, found: readonly DangerousAccess[]): Omit<Table, 'heading'> {
  return {
    columns: ['Risk', 'Subject', 'Can', 'Role', 'Place'],
    rows: found.map((each) => [
      isHigh(each) ? 'high' : 'lower',
      subjectLink(estate, each.subject),
      each.hazards.map(describeHazard),
      roleLink(estate, each.role),
      [...each.places],
    ]),
    ifEmpty: 'No risky grant was found.',
  };
}

export function mostDangerousTable(estate: Estate): Table {
  const all = dangerousAccess(estate);
  const granted = all.filter(({ bindings }) => [...bindings].some((binding) => !servesPlatform(estate, binding)));
  const high = granted.filter(isHigh);
  const shown = high.length > 0 ? high : granted.slice(0, LOWER_IN_OVERVIEW);
  const others = all.length - shown.length;
  const which =
    granted.length < all.length ? "of lower risk or held by the platforms' own components" : 'of lower risk';
  return {
    heading: 'Most dangerous access',
    note: others > 0 ? { text: `See also ${others} more, ${which}.`, to: { view: 'risks' } } : 'Worst first.',
    ...tableOfRisks(estate, shown),
  };
}

export function risksView(estate: Estate): View {
  const note = 'Worst first. Access is listed here even where its risk is acknowledged.';
  return {
    title: 'Risks',
    tables: [{ heading: 'Dangerous access', note, ...tableOfRisks(estate, dangerousAccess(estate)) }],
  };
}
