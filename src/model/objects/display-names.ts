import { valueAt } from '../support/json';

/** Where Rancher's and Azure's roles and Rancher's projects keep the name that their consoles show. */
const FIELDS = ['/displayName', '/spec/displayName', '/spec/roleName'];

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The name that a console shows for an object. */
export function displayNameOf(body: unknown): string | undefined {
  return FIELDS.map((field) => valueAt(body, field)).find((value) => typeof value === 'string');
}

/** A label, followed by the object's display name if that says more than its name: `RoleTemplate/rt-vgk42 "Deployer"`. */
export function withDisplayName(
  label: string,
  { name, body }: { readonly name: string; readonly body: unknown },
): string {
  const displayName = displayNameOf(body);
  if (displayName === undefined || lettersOf(name).includes(lettersOf(displayName))) return label;
  return `${label} "${displayName}"`;
}
