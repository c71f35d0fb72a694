import type { Choice } from '../../model/access/questions';
import { entriesLabelled, Labels } from '../../model/config/inventory';
import { unique } from '../../model/support/collections';
import { counted } from '../../model/support/text';
import { Estate } from '../../model/objects/estate';
import { actionWords, clusterChoices, requestWords, scopeChoices } from '../../platforms';
import type { Address, Field, Form } from './view';

/** Starts a place that stands for the configured clusters, or subscriptions, with the label `key=value` that follows. */
const LABELLED = { clusters: 'clusters:', subscriptions: 'subscriptions:' } as const;

/** No cluster has a slash in its ID, and every Azure scope has. */
export function isAzurePlace(place = ''): boolean {
  return place.startsWith(LABELLED.subscriptions) || (place.includes('/') && !place.startsWith(LABELLED.clusters));
}

function labelChoices(
  noun: keyof typeof LABELLED,
  entries: Readonly<Record<string, { labels?: Labels }>> = {},
): Choice[] {
  const pairs = Object.values(entries).flatMap(({ labels = {} }) =>
    Object.entries(labels).map((pair) => pair.join('=')),
  );
  return unique(pairs)
    .sort()
    .map((pair) => ({ value: LABELLED[noun] + pair, label: `All ${noun} with ${pair}` }));
}

/** For an address that chooses places by label: those in words, and the same address for each of them. */
export function labelledPlacesAt(
  { config }: Estate,
  address: Address,
): { words: string; addresses: Address[] } | undefined {
  const [, noun, key, value] = /^(cluster|subscription)s:([^=]*)=(.*)$/s.exec(address.place ?? '') ?? [];
  if (!noun) return undefined;
  const entries: Readonly<Record<string, { id: string; labels?: Labels }>> =
    (noun === 'cluster' ? config.clusters : config.azure?.subscriptions) ?? {};
  const addresses = entriesLabelled(noun, Object.entries(entries), { [key]: value }).map(([, { id }]) => ({
    ...address,
    place: noun === 'cluster' ? id : `/subscriptions/${id}`,
  }));
  return { words: `the ${counted(addresses.length, noun)} with ${key}=${value}`, addresses };
}

/** The scope that an address names, with the path below it. */
export function scopeAt({ place, below = '' }: Address): string {
  return [place, ...below.split('/').filter(Boolean)].join('/');
}

/** The groups that the reader has added to a subject, as `group1`, `group2` and so on. */
export function extraGroupsAt(address: Address): string[] {
  return Object.entries(address).flatMap(([key, value]) => (/^group\d+$/.test(key) && value ? [value] : []));
}

/** `place`, and within it either `project` and `namespace`, or `below` for a path under an Azure scope. */
function placeFields(estate: Estate, { place, project }: Address): Field[] {
  const clusters = clusterChoices(estate);
  const placeField: Field = {
    name: 'place',
    label: 'Place',
    choices: [
      { value: '', label: 'Anywhere' },
      ...clusters.map(({ value, label }) => ({ value, label: `Cluster ${label}` })),
      ...labelChoices('clusters', estate.config.clusters),
      ...labelChoices('subscriptions', estate.config.azure?.subscriptions),
      ...scopeChoices(estate),
    ],
    resets: ['project', 'namespace', 'below'],
  };
  if (isAzurePlace(place))
    return [placeField, { name: 'below', label: 'Path below it', placeholder: 'resourceGroups/NAME (optional)' }];
  const cluster = clusters.find(({ value }) => value === place);
  if (!cluster) return [placeField];
  const namespaces = [...cluster.namespaces].filter(([, itsProject]) => !project || itsProject === project);
  return [
    placeField,
    {
      name: 'project',
      label: 'Project',
      choices: [{ value: '', label: 'No particular project' }, ...cluster.projects],
      resets: ['namespace'],
    },
    { name: 'namespace', label: 'Namespace', suggestions: namespaces.map(([name]) => name).sort(), placeholder: 'all' },
  ];
}

const PLANES = [
  { value: '', label: 'As built-in roles list it' },
  { value: 'control', label: 'Control' },
  { value: 'data', label: 'Data' },
];

const ROUTES = [
  { value: '', label: 'Direct access' },
  { value: 'yes', label: 'Indirect routes too' },
];

export function requestForm(estate: Estate, address: Address): Form {
  const { verbs, resources, subresources } = requestWords(estate);
  const request: Field[] = isAzurePlace(address.place)
    ? [
        {
          name: 'action',
          label: 'Action',
          suggestions: actionWords(estate),
          placeholder: 'Microsoft.KeyVault/vaults/write',
        },
        { name: 'plane', label: 'Plane', choices: PLANES },
      ]
    : [
        { name: 'verb', label: 'Verb', suggestions: verbs, placeholder: 'such as get' },
        { name: 'resource', label: 'Resource', suggestions: resources, placeholder: 'such as secrets' },
        { name: 'subresource', label: 'Subresource', suggestions: subresources, placeholder: 'optional' },
      ];
  return {
    fields: [...placeFields(estate, address), ...request, { name: 'indirect', label: 'Count', choices: ROUTES }],
    button: 'Ask',
  };
}

export function subjectForm(estate: Estate, address: Address): Form {
  const suggestions = Object.keys(estate.config.groups ?? {}).sort();
  const used = Object.keys(address).filter((key) => /^group\d+$/.test(key) && address[key]);
  let next = 1;
  while (used.includes(`group${next}`)) next++;
  const groups = [...used, `group${next}`].map((name) => ({
    name,
    label: 'Also in group',
    suggestions,
    placeholder: 'optional',
  }));
  return { fields: [...placeFields(estate, address), ...groups], button: 'Show' };
}

export function findForm(): Form {
  return { fields: [{ name: 'find', label: 'Find by name' }], button: 'Find' };
}
