import type { Cell, Table, View } from './view';

/** The overview as the page stores it. The page holds no date of its own, so the reader's clock decides what has expired. */
export interface Overview {
  /** They hold for every view. */
  readonly warnings: readonly string[];
  readonly first: readonly Table[];
  readonly expiring: {
    readonly columns: readonly string[];
    /** One has no `end` if its expiry is not a date. */
    readonly grants: readonly { readonly end?: number; readonly cells: readonly Cell[] }[];
  };
  readonly last: readonly Table[];
}

export function overviewView({ first, expiring: { columns, grants }, last }: Overview, now: Date): View {
  const today = now.toISOString().slice(0, 10);
  const unreadable: Table = {
    heading: 'Grants whose expiry is not a date',
    note: 'Nothing will remove these, although they were meant to end.',
    columns,
    rows: grants.filter(({ end }) => end === undefined).map(({ cells }) => cells),
  };
  const expired: Table = {
    heading: 'Expired grants',
    note: `As of ${today} (UTC), by this device's clock. An expired grant still works until its removal is synced.`,
    columns,
    rows: grants.filter(({ end = Infinity }) => end < now.getTime()).map(({ cells }) => cells),
    ifEmpty: unreadable.rows.length > 0 ? 'No grant with a valid expiry has expired.' : 'No grant has expired.',
  };
  const temporary: Table = {
    heading: 'Grants that expire later',
    columns,
    rows: grants.filter(({ end = -Infinity }) => end >= now.getTime()).map(({ cells }) => cells),
  };
  return { title: 'Overview', tables: [...first, unreadable, expired, temporary, ...last] };
}
