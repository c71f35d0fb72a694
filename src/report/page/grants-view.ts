import { Estate } from '../../model/objects/estate';
import { matrixOf } from '../matrix';
import { BINDING_COLUMNS, bindingCells, roleLink, subjectLink } from './cells';
import type { Cell, View } from './view';

export function grantsView(estate: Estate): View {
  const rows: Cell[][] = [];
  for (const { grant, place, rights } of matrixOf(estate)) {
    rows.push([
      subjectLink(estate, grant.subject),
      roleLink(estate, grant.role),
      place,
      rights.described,
      rights.unknown,
      ...bindingCells(grant.row),
    ]);
  }
  return {
    title: 'All grants',
    tables: [
      {
        heading: 'Grants',
        note: 'A row for each subject, binding and place. Every Rancher member can also see their own cluster, project and namespaces.',
        columns: ['Subject', 'Role', 'Place', 'Access', 'Unknown', ...BINDING_COLUMNS],
        rows,
        ifEmpty: 'The input holds no grant.',
      },
    ],
  };
}
