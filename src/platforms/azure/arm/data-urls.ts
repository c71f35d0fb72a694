/** For the host of each data URL: the resource type of its first label, and the path to what the URL names in it. */
const HOSTS: readonly { host: RegExp; type: string; child?: string }[] = [
  { host: /^(blob|dfs)\.core\./, type: 'Storage/storageAccounts', child: 'blobServices/default/containers' },
  { host: /^queue\.core\./, type: 'Storage/storageAccounts', child: 'queueServices/default/queues' },
  { host: /^table\.core\./, type: 'Storage/storageAccounts', child: 'tableServices/default/tables' },
  { host: /^file\.core\./, type: 'Storage/storageAccounts', child: 'fileServices/default/fileshares' },
  { host: /^vault\./, type: 'KeyVault/vaults' },
  { host: /^azurecr\./, type: 'ContainerRegistry/registries' },
];

/** The form of the resource ID that is meant where the URL of a resource's data was given. */
export function idMeantBy(url: string): string | undefined {
  const [, name, host, path = ''] = /^https?:\/\/([^./]+)\.([^/]+)(?:\/([^?#]*))?/i.exec(url) ?? [];
  if (!name) return undefined;
  const { type = 'PROVIDER/TYPE', child } = HOSTS.find((each) => each.host.test(host.toLowerCase())) ?? {};
  const segments = path.split('/').filter(Boolean);
  // A vault's URL has the type of the child in its path, as in `/secrets/NAME`.
  const below = child && segments.length > 0 ? [child, segments[0]] : segments.slice(0, 2);
  return [`/subscriptions/GUID/resourceGroups/NAME/providers/Microsoft.${type}`, name, ...below].join('/');
}
