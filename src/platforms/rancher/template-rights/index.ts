import { derived, Estate } from '../../../model/objects/estate';
import type { Rule } from '../../../model/rules/rule';
import { getOrAdd } from '../../../model/support/collections';
import { DOWNSTREAM } from '../../kubernetes/place';
import { clustersWithOwnRoles } from '../../kubernetes/roles';
import { labelledRoles } from '../aggregation';
import { aggregatesTemplates } from '../features';
import { foldInheritance, inheritanceGraph } from '../inheritance';
import { templatesOf } from '../roles';
import { AggregatedRights } from './aggregating-controllers';
import { TemplateRights } from './default-controllers';

export type { TemplateRights };

function controllersOf(estate: Estate): typeof TemplateRights {
  return aggregatesTemplates(estate) ? AggregatedRights : TemplateRights;
}

const cache = derived(() => new Map<string, TemplateRights>());

/** An external template reads a cluster's own ClusterRoles. */
const reachesExternal = derived((estate) =>
  foldInheritance<boolean>(
    estate,
    (template, inherited) =>
      Boolean(template.body.external) ||
      inheritanceGraph(estate).cycles.has(template) ||
      inherited.some(({ value }) => value),
  ),
);

/** Under aggregation, any ClusterRole can join a template by its label. */
const clustersWithLabelledRoles = derived(
  (estate) => new Set(aggregatesTemplates(estate) ? labelledRoles(estate).map(({ destination }) => destination) : []),
);

/** The cluster itself if the template gives something of its own there. Otherwise one stand-in for all such clusters. */
export function distinctCluster(estate: Estate, name: string, cluster: string): string {
  const template = templatesOf(estate).get(name);
  if (!template || !clustersWithOwnRoles(estate).has(cluster)) return DOWNSTREAM;
  return reachesExternal(estate).get(template) || clustersWithLabelledRoles(estate).has(cluster) ? cluster : DOWNSTREAM;
}

export function templateRights(estate: Estate, name: string, cluster: string): TemplateRights {
  const distinct = distinctCluster(estate, name, cluster);
  return getOrAdd(cache(estate), `${distinct} ${name}`, () => new (controllersOf(estate))(estate, name, distinct));
}

/** What a template gives without its parents, by those of its rules that `only` accepts. */
export function ownRights(
  estate: Estate,
  name: string,
  cluster: string,
  only: (rule: Rule) => boolean,
): TemplateRights {
  return new (controllersOf(estate))(estate, name, cluster, only);
}
