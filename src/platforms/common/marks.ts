import type { Estate } from '../../model/objects/estate';
import type { ToolName } from '../../model/config/gitops-tool';
import { own, pointer } from '../../model/support/json';
import type { Manifest } from '../../model/objects/manifest';

/** An annotation or label that changes what a GitOps tool does with an object. */
export interface Mark {
  /** Absent for a mark that every tool obeys. */
  readonly tool?: ToolName;
  readonly key: string;
  readonly field: string;
  isOn(manifest: Manifest): boolean;
}

/** @param test Judges the mark's value. */
export function mark<Tool extends ToolName | undefined>(
  tool: Tool,
  key: string,
  test: RegExp | ((manifest: Manifest) => boolean),
  map: 'annotations' | 'labels' = 'annotations',
): Mark & { readonly tool: Tool } {
  const field = pointer('metadata', map, key);
  const isOn = (manifest: Manifest): boolean => {
    const value = own(manifest.body.metadata?.[map] ?? undefined, key);
    return typeof value === 'string' && (test instanceof RegExp ? test.test(value) : test(manifest));
  };
  return { tool, key, field, isOn };
}

/** fluxcd/kustomize-controller, internal/controller/kustomization_controller.go. Labels count too. */
export function fluxMarks(name: string, value: RegExp): (Mark & { readonly tool: ToolName })[] {
  return (['annotations', 'labels'] as const).map((map) =>
    mark('flux', `kustomize.toolkit.fluxcd.io/${name}`, value, map),
  );
}

/** Those of the marks that an object has, and that the estate's tool may obey. */
export function marksOn<Each extends Mark>({ settings }: Estate, manifest: Manifest, marks: readonly Each[]): Each[] {
  const isObeyed = ({ tool }: Mark): boolean => !tool || !settings.tool || tool === settings.tool;
  return marks.filter((each) => isObeyed(each) && each.isOn(manifest));
}
