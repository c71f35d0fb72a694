import { isGuid } from '../../model/objects/names';
import { didYouMean, quote } from '../../model/support/text';
import { systemNameFault } from '../kubernetes/system-names';

interface Scheme {
  readonly isGroup: boolean;
  /** Says what the ID should be, if the given one cannot be right. */
  readonly expects: (id: string) => string | undefined;
}

const anything = (): undefined => undefined;
const objectId = (id: string): string | undefined =>
  isGuid(id) && id === id.toLowerCase() ? undefined : 'the object ID, a lower-case GUID';
const number = (id: string): string | undefined => (/^\d+$/.test(id) ? undefined : "GitHub's numeric ID");
const distinguishedName = (id: string): string | undefined => (id.includes('=') ? undefined : 'a distinguished name');
const googleId = (id: string): string | undefined =>
  id.includes('@') ? "Google's unique ID, not an address" : undefined;

function schemes(providers: string, expects: Scheme['expects'], groupWords = ['group']): [string, Scheme][] {
  return providers
    .split(' ')
    .flatMap((provider) =>
      ['user', ...groupWords].map((word): [string, Scheme] => [
        `${provider}_${word}`,
        { isGroup: word !== 'user', expects },
      ]),
    );
}

/** rancher/rancher 2.15, pkg/auth/providers. */
const SCHEMES = new Map<string, Scheme>([
  ...schemes('azuread', objectId),
  ...schemes('github githubapp', number, ['team', 'org']),
  ...schemes('activedirectory openldap freeipa', distinguishedName),
  ...schemes('okta ping adfs keycloak shibboleth genericoidc keycloakoidc cognito oidc', anything),
  ...schemes('googleoauth', googleId),
]);

/** Splits `scheme://id`. */
export function parsePrincipal(principal: string): { scheme: string; id: string } | undefined {
  const split = principal.indexOf('://');
  return split < 0 ? undefined : { scheme: principal.slice(0, split), id: principal.slice(split + 3) };
}

/** Why no login can have this principal. Undefined if one can. */
export function principalFault(principal: string, isGroup: boolean): string | undefined {
  const given = quote(principal);
  // The group is used unchanged as a Kubernetes group, so the system's own groups do match.
  if (isGroup && /^system:[^/]/.test(principal)) return systemNameFault(true, principal);
  const parsed = parsePrincipal(principal);
  if (!parsed?.id)
    return `${given} matches no login; write provider and ID, as in 'okta_${isGroup ? 'group' : 'user'}://ID'`;
  if (parsed.scheme === 'local' || parsed.scheme === 'system') return undefined;

  const scheme = SCHEMES.get(parsed.scheme);
  if (!scheme) {
    const sameKind = [...SCHEMES].filter(([, each]) => each.isGroup === isGroup).map(([name]) => name);
    const sameProvider = sameKind.filter((name) => name.split('_')[0] === parsed.scheme.split('_')[0]);
    const advice = `use one of ${(sameProvider.length > 0 ? sameProvider : sameKind).join(', ')}`;
    return `${given} has the unknown prefix ${quote(parsed.scheme)}${didYouMean(parsed.scheme, sameKind, advice)}`;
  }
  if (scheme.isGroup !== isGroup) {
    return `${given} is a ${isGroup ? 'user' : 'group'}; put it in the ${isGroup ? 'user' : 'group'} principal field`;
  }
  const expected = scheme.expects(parsed.id);
  return expected && `${given} matches no login; after '://' comes ${expected}`;
}
