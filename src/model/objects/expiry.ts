const EXPIRY = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d)(:\d\d(?:\.\d+)?)?(?:Z|\+00:00))?$/;

/** The forms of an expiry, to end a message. */
export const EXPIRY_FORMS = 'YYYY-MM-DD, or YYYY-MM-DDTHH:MM:SSZ for a time in UTC';

/**
 * The last moment of a grant, in milliseconds since 1970. A day lasts to its end in UTC, and a time may leave out its
 * seconds. Undefined if the text is not an expiry.
 */
export function parseExpiry(text: string): number | undefined {
  const [, day, minute, seconds = ''] = EXPIRY.exec(text) ?? [];
  if (day === undefined) return undefined;
  const end = new Date(minute === undefined ? `${day}T23:59:59.999Z` : `${day}T${minute}${seconds}Z`);
  // The round trip refuses a day that a month lacks, which `Date` would carry into the next.
  return end.toJSON()?.startsWith(day) ? end.getTime() : undefined;
}

/** For comparing how long grants last. One with no valid expiry lasts for ever. */
export function endOf(expires: string | undefined): number {
  return (expires === undefined ? undefined : parseExpiry(expires)) ?? Infinity;
}
