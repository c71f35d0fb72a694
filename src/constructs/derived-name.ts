import { createHash } from 'node:crypto';

const ROLE_LENGTH = 29;
const PRINCIPAL_LENGTH = 14;
const HASH_DIGITS = 16;

/**
 * The name of a binding or assignment: `<role>-<principal>-<hash>`, at most 63 characters, starting with a letter.
 * Users' clusters hold these names, so the algorithm never changes. docs/rancher.md specifies it.
 *
 * @param content Everything that identifies the grant, as emitted.
 */
export function derivedName(role: string, principal: string, content: readonly string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, HASH_DIGITS);
  const name = [slug(role, ROLE_LENGTH), slug(principal, PRINCIPAL_LENGTH), hash].filter(Boolean).join('-');
  return /^[a-z]/.test(name) ? name : `r-${name}`;
}

/** As many whole words as fit, or the start of the first. */
function slug(text: string, length: number): string {
  const [first = '', ...rest] = text.match(/[a-zA-Z0-9]+/g) ?? [];
  let result = first.slice(0, length);
  for (const word of rest) {
    if (result.length + 1 + word.length > length) break;
    result += `-${word}`;
  }
  return result.toLowerCase();
}
