import { ApiObject, Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { Annotation } from '../model/objects/annotations';
import { getOrAdd } from '../model/support/collections';
import { isInTree } from './tree';

interface Acknowledgement {
  readonly scope: IConstruct;
  readonly annotation: string;
  readonly reason: string;
}

/** What is said about whole charts and bundles. It becomes annotations only at synthesis, so later objects get it too. */
export class Placement {
  /** Changes whenever `annotate` would do something else to the same tree. */
  revision = 0;
  private readonly destinations = new Map<Chart, string>();
  private readonly downstreamCharts = new Map<Chart, Map<string, Chart>>();
  /** Constructs that were made for another one, but lie in another chart. */
  private readonly parts = new Map<IConstruct, IConstruct[]>();
  private readonly acknowledgements: Acknowledgement[] = [];

  /** A cluster ID or configured name. Undefined for a chart that names none. */
  destinationOf(chart: Chart): string | undefined {
    return this.destinations.get(chart);
  }

  deployTo(chart: Chart, cluster: string): void {
    this.destinations.set(chart, cluster);
    this.revision++;
  }

  /** The chart for what the constructs of `source` put in one cluster. A nested chart would rename every output file. */
  chartFor(source: Chart, cluster: string): Chart {
    const charts = getOrAdd(this.downstreamCharts, source, () => new Map<string, Chart>());
    return getOrAdd(charts, cluster, () => {
      const { scopes } = source.node;
      const outermost = scopes.findIndex(Chart.isChart);
      const id = [...scopes.slice(outermost).map(({ node }) => node.id), cluster].join('-');
      const chart = new Chart(scopes[outermost - 1], id, { labels: source.labels });
      this.deployTo(chart, cluster);
      this.addPart(source, chart);
      return chart;
    });
  }

  addPart(owner: IConstruct, part: IConstruct): void {
    getOrAdd(this.parts, owner, () => []).push(part);
  }

  /** A part goes when its owner is removed from the tree, as a child would. */
  removeOrphans(): void {
    for (const [owner, parts] of this.parts) {
      if (isInTree(owner)) continue;
      for (const { node } of parts.filter(isInTree)) node.scope?.node.tryRemoveChild(node.id);
      this.parts.delete(owner);
    }
  }

  acknowledge(scope: IConstruct, check: string, reason: string): void {
    const annotation = Annotation.ACKNOWLEDGE + check;
    ownObjectOf(scope)?.metadata.addAnnotation(annotation, reason);
    this.acknowledgements.push({ scope, annotation, reason });
    this.revision++;
  }

  annotate(objects: readonly ApiObject[]): void {
    for (const { chart, metadata } of objects) {
      const destination = this.destinations.get(chart);
      if (destination !== undefined) metadata.addAnnotation(Annotation.DESTINATION, destination);
    }
    // The reason of the narrowest scope wins.
    const covered = this.acknowledgements
      .filter(({ scope }) => isInTree(scope))
      .map((each) => {
        const own = ownObjectOf(each.scope);
        return { ...each, objects: own ? [own] : this.objectsBelow(each.scope) };
      })
      .sort((left, right) => right.objects.length - left.objects.length);
    for (const { annotation, reason, objects: accepted } of covered)
      for (const { metadata } of accepted) metadata.addAnnotation(annotation, reason);
  }

  private objectsBelow(scope: IConstruct): ApiObject[] {
    return scope.node.findAll().flatMap((each) => {
      const own = ownObjectOf(each);
      return [...(own ? [own] : []), ...(this.parts.get(each) ?? []).flatMap((part) => this.objectsBelow(part))];
    });
  }
}

/** The one object that a construct stands for, as `ApiObject.of` finds it. Undefined for a bundle. */
function ownObjectOf(construct: IConstruct): ApiObject | undefined {
  if (ApiObject.isApiObject(construct)) return construct as ApiObject;
  const child = construct.node.defaultChild;
  return child && ownObjectOf(child);
}
