import { Estate } from '../../model/objects/estate';
import { actionWords, scopeChoices } from '../../platforms/azure/access/choices';
import { clusterChoices, requestWords } from '../../platforms/clusters/choices';
import type { Address, Field, Form } from './view';

/** No cluster has a slash in its ID, and every Azure scope has. */
export function isAzurePlace(place = ''): boolean {
  return place.includes('/');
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
