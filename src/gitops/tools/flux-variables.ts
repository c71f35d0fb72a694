import type { Check } from '../../model/findings/check';
import { unique } from '../../model/support/collections';
import { Manifest, mention } from '../../model/objects/manifest';
import { abridged, quote } from '../../model/support/text';
import { fluxMarks } from '../../platforms/common/marks';
import type { Stage } from '../publish/layout';
import { matchesIn, placeholderCheck, TEMPLATE, VARIABLE } from './placeholders';

// The rules are those of fluxcd/pkg, kustomize/kustomize_varsub.go.

const PROTECTION = fluxMarks('substitute', /^disabled$/);

/** Flux replaces every `${…}`, with nothing if it has no value. `$$` is its escape for a dollar sign. */
const ESCAPE_OR_VARIABLE = /\$\$|\$\{[^{}]{0,200}\}/g;

function isProtected(manifest: Manifest): boolean {
  return PROTECTION.some((mark) => mark.isOn(manifest));
}

function nameOf(variable: string): string | undefined {
  return /\w+/.exec(variable)?.[0];
}

export function fluxPlaceholderCheck(): Check {
  return placeholderCheck('flux', (manifest) => (isProtected(manifest) ? [VARIABLE, TEMPLATE] : [TEMPLATE]));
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
    if (isProtected(manifest)) return [];
    const texts = matchesIn(manifest, ESCAPE_OR_VARIABLE).map(({ text }) => text);
    const others = unique(texts.filter((text) => text !== '$$' && !given.has(nameOf(text))));
    if (others.length === 0) return [];
    return `postBuild also replaces ${abridged(others.map(quote))} in ${mention(manifest)}; to keep such text, double its '$', or annotate the object with '${PROTECTION[0].key}: disabled'`;
  });
}
