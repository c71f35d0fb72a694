import { isDeepStrictEqual } from 'node:util';
import { valueAt } from '../../model/support/json';
import { annotationOf, contentOf, Manifest } from '../../model/objects/manifest';

/** Annotations that give a service account an identity in AWS or Google Cloud. */
const CLOUD_IDENTITIES = ['eks.amazonaws.com/role-arn', 'iam.gke.io/gcp-service-account'];

/** Commands of kubectl, oc and az that write roles or bindings. */
const COMMAND_STARTS = [
  /(create|patch|label)\W{1,9}((n|namespace)\W{1,9}[\w-]{1,63}\W{1,9})?(cluster|project|global)?role(template)?(binding)?s?\b(?!=)/,
  /set\W{1,9}subject\b/,
  /add-(cluster-)?role-to-/,
  /role\W{1,9}(assignment|definition)\W{1,9}(create|update)\b/,
];
/** Such a command in JSON, to the end of its text or list. */
const BINDING_COMMAND = new RegExp(`\\b(${COMMAND_STARTS.map(({ source }) => source).join('|')}).*?("[\\]}]|$)`, 'gs');

/** The commands of a workload, or of a script in a ConfigMap, that make or change roles or bindings. */
function bindingCommands(manifest: Manifest | undefined): string[] {
  const field = manifest?.kind === 'ConfigMap' ? '/data' : '/spec';
  // In JSON, an escaped line break would join the word that follows it.
  const text = JSON.stringify(valueAt(manifest?.body, field) ?? '').replace(/\\[nt]/g, ' ');
  return /\b(kubectl|oc|az)\b/.test(text) ? (text.match(BINDING_COMMAND) ?? []) : [];
}

/** Kubernetes' own objects that hand out an identity or a role without being a binding. Removing one gives nothing. */
export function whyCredentialIsNotAnalysed(manifest: Manifest, before?: Manifest): string | undefined {
  const { group, kind, body } = manifest;
  const differs = (read: (each: Manifest) => unknown): boolean =>
    !isDeepStrictEqual(before && read(before), read(manifest));
  if (group === '' && kind === 'ServiceAccount') {
    const isTied = CLOUD_IDENTITIES.some(
      (key) => annotationOf(manifest, key) && differs((each) => annotationOf(each, key)),
    );
    return isTied ? 'is tied to a cloud identity' : undefined;
  }
  if (group === '' && kind === 'Secret') {
    const isToken = ['kubernetes.io/service-account-token', 'bootstrap.kubernetes.io/token'].includes(
      String(valueAt(body, '/type')),
    );
    const isChanged = differs((each) => [contentOf(each), annotationOf(each, 'kubernetes.io/service-account.name')]);
    return isToken && isChanged ? 'is a token, which lets whoever can read it act as another identity' : undefined;
  }
  if (!['', 'batch', 'apps'].includes(group)) return undefined;
  const commands = bindingCommands(manifest);
  return commands.length > 0 && !isDeepStrictEqual(commands, bindingCommands(before))
    ? 'has a command that makes or changes roles or bindings'
    : undefined;
}
