import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Change } from '../../model/change';
import type { Check } from '../../model/check';
import { labelOf } from '../../model/manifest';
import { ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { FLUX_NEW_PARENT } from '../../review/checks';
import { yamlText } from '../yaml-text';
import { STAGE_FOLDERS } from './layout';

/**
 * Templates share a stage whatever their depth, since an object that changed stage could be pruned by its old one.
 * @param isFirst A first publication may well adopt templates that exist, so there the fault is only a guess.
 */
export function newParentCheck(change: Change, isFirst: boolean): Check {
  return {
    ...FLUX_NEW_PARENT,
    run(estate, report) {
      const added = new Map(
        change.added(ROLE_TEMPLATE).flatMap((each) => (each.exists ? [] : [[each.name, each] as const])),
      );
      for (const child of estate.managed(ROLE_TEMPLATE)) {
        child.body.roleTemplateNames?.forEach((name, index) => {
          const parent = added.get(name);
          if (!parent || child.origin) return;
          const problem = `its parent ${labelOf(parent)} is new${isFirst ? ' here. Unless that is in Rancher already,' : ', so'} Flux's dry run fails and applies neither`;
          report(
            child,
            `/roleTemplateNames/${index}`,
            `${problem}; set flatten on this template, or publish the parent first`,
            isFirst ? 'warning' : 'error',
          );
        });
      }
    },
  };
}

function pathInRepository(folder: string): string {
  let top = resolve(folder);
  while (!existsSync(join(top, '.git')) && dirname(top) !== top) top = dirname(top);
  return relative(dirname(top) === top ? '' : top, folder)
    .split(sep)
    .join('/');
}

/** The Flux Kustomizations that apply a published folder's stages, each after the one before. */
export function fluxKustomizations(folder: string): string {
  const prefix = (
    basename(resolve(folder))
      .toLowerCase()
      .slice(0, 30)
      .match(/[a-z0-9]+/g) ?? ['access']
  ).join('-');
  const nameOf = (stage: string): string => `${prefix}-${stage.replace(/^\d-/, '')}`;
  const path = pathInRepository(folder);
  return STAGE_FOLDERS.map((stage, index) =>
    yamlText([
      {
        apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
        kind: 'Kustomization',
        metadata: { name: nameOf(stage), namespace: 'flux-system' },
        spec: {
          path: ['.', path, stage].filter(Boolean).join('/'),
          ...(index > 0 && { dependsOn: [{ name: nameOf(STAGE_FOLDERS[index - 1]) }] }),
          prune: true,
          interval: '10m',
          // Rancher creates a project's backing namespace a moment after the project.
          retryInterval: '30s',
          sourceRef: { kind: 'GitRepository', name: 'flux-system' },
        },
      },
    ]),
  ).join('---\n');
}
