import { isProtectedFromFlux, matchesIn, NO_SUBSTITUTION, VARIABLE } from '../../delivery/checks/placeholders';
import { unique } from '../../model/support/collections';
import { mention } from '../../model/objects/manifest';
import { abridged, quote } from '../../model/support/text';
import type { Stage } from '../publish/layout';

// The rules are those of fluxcd/pkg, kustomize/kustomize_varsub.go.

/** Flux replaces every `${…}`, with nothing if it has no value. `$$` is its escape for a dollar sign. */
const ESCAPE_OR_VARIABLE = /\$\$|\$\{[^{}]{0,200}\}/g;

function nameOf(variable: string): string | undefined {
  return /\w+/.exec(variable)?.[0];
}

/** The variables that decide access, for which a stage needs `postBuild`. */
export function variablesOf({ objects }: Pick<Stage, 'objects'>): string[] {
  const found = objects.flatMap(({ manifest }) => matchesIn(manifest, VARIABLE));
  return unique(found.filter(({ decidesAccess }) => decidesAccess).map(({ text }) => text));
}

/** `postBuild` acts on a whole stage, so it also rewrites scripts and other text there. */
export function rewrittenTextWarnings(stage: Stage): string[] {
  const given = new Set(variablesOf(stage).map(nameOf));
  if (given.size === 0) return [];
  return stage.objects.flatMap(({ manifest }) => {
    if (isProtectedFromFlux(manifest)) return [];
    const texts = matchesIn(manifest, ESCAPE_OR_VARIABLE).map(({ text }) => text);
    const others = unique(texts.filter((text) => text !== '$$' && !given.has(nameOf(text))));
    if (others.length === 0) return [];
    return `postBuild also replaces ${abridged(others.map(quote))} in ${mention(manifest)}; to keep such text, double its '$', or annotate the object with '${NO_SUBSTITUTION[0].key}: disabled'`;
  });
}
