const { grants, ruleSets, roles } = JSON.parse(document.getElementById('data').textContent);
const PAGE = 200;
const filters = document.getElementById('filters');
const more = document.getElementById('more');
const body = document.querySelector('tbody');
const heirs = new Map(roles.map(({ role }) => [role, []]));
for (const { role, inherits } of roles) for (const parent of inherits) heirs.get(parent).push(role);
let matching = [];

/** Strings among the children become text nodes, never markup. */
function element(tag, attributes, ...children) {
  const made = tag.startsWith('svg:')
    ? document.createElementNS('http://www.w3.org/2000/svg', tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function rowOf({ who, role, place, binding, position, reason, expires, how, ruleSet }) {
  const { rules, unknown } = ruleSets[ruleSet];
  const start = position ? `${binding} (${position})` : binding;
  const details = element('details', {}, element('summary', {}, counted(rules.length, 'rule')));
  const lineOf = (each) =>
    element(
      'li',
      {},
      each.rule,
      each.position && ` (${each.position})`,
      element('small', {}, [start, ...each.path].join(' → ')),
    );
  details.addEventListener('toggle', () => details.append(element('ul', {}, rules.map(lineOf))), { once: true });
  const doubts = unknown.map((doubt) => element('div', { class: 'unknown' }, `Unknown: ${doubt}`));
  const cells = [
    who,
    role,
    [place, how && element('small', {}, how)],
    [details, ...doubts],
    [reason, expires && element('small', {}, `Expires ${expires}`)],
  ];
  return element(
    'tr',
    {},
    cells.map((cell) => element('td', {}, cell)),
  );
}

function showMore() {
  body.append(...matching.slice(body.rows.length, body.rows.length + PAGE).map(rowOf));
  more.hidden = body.rows.length === matching.length;
  const shown = more.hidden ? '' : `; the first ${body.rows.length} are shown`;
  document.getElementById('count').textContent = `${matching.length} of ${counted(grants.length, 'grant')}${shown}`;
}

function filter() {
  const has = (name) => {
    const wanted = filters.elements[name].value.trim().toLowerCase();
    return (text) => text.toLowerCase().includes(wanted);
  };
  const [isSubject, isRole, isPlace, isRule] = ['subject', 'role', 'place', 'rule'].map(has);
  const named = filters.elements.role.value;
  const chosen = new Set(heirs.has(named) ? [named] : [...heirs.keys()].filter(isRole));
  for (const role of chosen) for (const heir of heirs.get(role)) chosen.add(heir);
  // A grant with unknown rules may hold the rule that is looked for.
  const holdsRule = ruleSets.map(
    ({ rules, unknown }) => unknown.length > 0 || isRule('') || rules.some(({ rule }) => isRule(rule)),
  );
  matching = grants.filter(
    (grant) => isSubject(grant.who) && chosen.has(grant.role) && isPlace(grant.place) && holdsRule[grant.ruleSet],
  );
  body.replaceChildren();
  showMore();
}

/** Each role stands one column right of its furthest heir. Roles on a cycle keep the column that they have reached. */
function columnsOf() {
  const byName = new Map(roles.map((node) => [node.role, node]));
  const columns = new Map(roles.map(({ role }) => [role, 0]));
  const waiting = new Map(roles.map(({ role }) => [role, heirs.get(role).length]));
  const ready = roles.filter(({ role }) => waiting.get(role) === 0);
  for (const { role, inherits } of ready) {
    for (const parent of inherits) {
      columns.set(parent, Math.max(columns.get(parent), columns.get(role) + 1));
      waiting.set(parent, waiting.get(parent) - 1);
      if (waiting.get(parent) === 0) ready.push(byName.get(parent));
    }
  }
  return columns;
}

function drawGraph() {
  const [width, height, across, down] = [260, 38, 310, 48];
  const columns = columnsOf();
  const filled = [];
  const spots = new Map();
  for (const { role } of [...roles].sort((left, right) => right.inherits.length - left.inherits.length)) {
    const column = columns.get(role);
    filled[column] = (filled[column] ?? 0) + 1;
    spots.set(role, { x: 10 + column * across, y: 10 + (filled[column] - 1) * down });
  }
  const edges = roles.flatMap(({ role, inherits }) =>
    inherits.map((parent) => {
      const [from, to] = [spots.get(role), spots.get(parent)];
      const [x, y, endY] = [from.x + width, from.y + height / 2, to.y + height / 2];
      return element('svg:path', {
        d: `M${x} ${y}C${x + 25} ${y} ${to.x - 25} ${endY} ${to.x} ${endY}m-6 -4l6 4l-6 4`,
      });
    }),
  );
  const nodes = roles.map(({ role, bindings, isManaged }) => {
    const { x, y } = spots.get(role);
    const node = element(
      'svg:g',
      { transform: `translate(${x} ${y})`, class: isManaged ? '' : 'given', tabindex: 0, role: 'button' },
      element('svg:title', {}, role),
      element('svg:rect', { width, height, rx: 5 }),
      element('svg:text', { x: 8, y: 16 }, role.length > 38 ? `${role.slice(0, 37)}…` : role),
      element('svg:text', { x: 8, y: 31, opacity: 0.7 }, counted(bindings, 'binding')),
    );
    const choose = () => {
      filters.elements.role.value = role;
      filter();
    };
    node.addEventListener('click', choose);
    node.addEventListener('keydown', ({ key }) => key === 'Enter' && choose());
    return node;
  });
  const size = {
    width: filled.length * across,
    height: filled.reduce((most, each) => Math.max(most, each), 0) * down + 10,
  };
  document.getElementById('graph').append(element('svg:svg', size, edges, nodes));
}

filters.addEventListener('input', filter);
more.addEventListener('click', showMore);
drawGraph();
filter();
