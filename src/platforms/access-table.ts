import { Access, AccessTable } from '../model/access/access';
import { memoized } from '../model/support/collections';
import type { AnyDomain, Domain } from '../model/access/domain';
import { derived, Estate } from '../model/objects/estate';
import type { Right } from '../model/access/grant';
import { PROGRESS } from '../model/support/progress';
import type { Row } from '../model/access/row';
import { DOMAINS, PLATFORMS } from '.';
import { withFaults } from './faulty-objects';

/** A domain's rows as written, before anything that will be refused is put in doubt. */
export const writtenRows = derived((estate) =>
  memoized((domain: AnyDomain): readonly Row[] => {
    PROGRESS.publish('Resolving grants');
    const supplied = (part: Estate): Row[] => PLATFORMS.flatMap(({ rows }) => rows?.[domain.name]?.(part) ?? []);
    return domain.joinRows?.(estate, supplied) ?? supplied(estate);
  }),
);

/** The access table of an estate. Each domain's part is compiled once, when it is first read. */
export const tableOf = derived((estate): AccessTable => {
  const partOf = memoized((domain: AnyDomain): Access => {
    const judged = memoized((rows: readonly Row[]) => withFaults(estate, rows));
    return new Access(estate, domain, {
      listed: judged(writtenRows(estate)(domain)),
      stockOf: (subject, place) => judged(domain.stockRows(estate, subject, place)),
    });
  });
  return {
    estate,
    get parts() {
      return DOMAINS.map(partOf);
    },
    in: <P, R extends Right, Q>(domain: Domain<P, R, Q>) => partOf(domain as AnyDomain) as unknown as Access<P, R, Q>,
  };
});

export function accessOf<P, R extends Right, Q>(estate: Estate, domain: Domain<P, R, Q>): Access<P, R, Q> {
  return tableOf(estate).in(domain);
}
