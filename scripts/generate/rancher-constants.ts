import { compareText } from '../../src/model/support/collections';
import { CatalogRole, rancherCatalog } from '../../src/platforms/rancher/catalog';
import { docComment, writeSource } from './output';

function constants(className: string, kind: CatalogRole['kind']): string {
  const { roles, releases } = rancherCatalog();
  const ofKind = roles.filter((role) => role.kind === kind);
  const newest = [...new Map(ofKind.map((role) => [role.name, role])).values()];
  return newest
    .sort((left, right) => compareText(left.constant, right.constant))
    .map(({ name, constant, fields, requiresFeature }) => {
      const versions = ofKind.filter((role) => role.name === name).flatMap((role) => role.versions);
      const sentences = [
        `${fields.displayName}${fields.context ? `, a ${fields.context} template` : ''}.`,
        versions.length < Object.keys(releases).length ? `In Rancher ${versions.join(', ')}.` : '',
        requiresFeature ? `Needs the feature \`${requiresFeature}\`.` : '',
      ];
      return `  ${docComment(sentences.join(' '))}\n  static readonly ${constant} = new ${className}(${JSON.stringify(name)});`;
    })
    .join('\n');
}

export function generateRancherConstants(): void {
  writeSource(
    'src/constructs/rancher/built-in-roles.generated.ts',
    `import type { Construct } from 'constructs';
import { GLOBAL_ROLE, ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { nextChildId } from '../child-id';
import type { IPrincipal } from '../principal';
import { withOptions } from '../props';
import { Rules } from '../rules';
import { BindingProps, GlobalRoleBinding } from './bindings';
import { builtInRules } from './built-in-rules';
import { IGlobalRole, IRoleTemplate } from './references';

/** The role templates that come with Rancher. */
export class BuiltInTemplate implements IRoleTemplate {
${constants('BuiltInTemplate', 'RoleTemplate')}

  private constructor(readonly roleTemplateName: string) {}

  /**
   * What it grants on a fresh install, inherited rules included, less resources that Kubernetes no longer serves.
   * @param rancherVersion A release such as \`2.14\`. By default, the newest in the catalog.
   */
  rules(rancherVersion?: string): Rules {
    return builtInRules(ROLE_TEMPLATE, this.roleTemplateName, rancherVersion);
  }
}

/** The global roles that come with Rancher. */
export class BuiltInGlobalRole implements IGlobalRole {
${constants('BuiltInGlobalRole', 'GlobalRole')}

  private constructor(readonly globalRoleName: string) {}

  /**
   * Gives this role to a user or group.
   * @param scope Where the binding goes, such as a chart.
   */
  grant(scope: Construct, principal: IPrincipal, options?: BindingProps): GlobalRoleBinding {
    return new GlobalRoleBinding(scope, nextChildId(scope, 'grant'), withOptions({ role: this, principal }, options));
  }

  /**
   * What it grants across the local cluster on a fresh install.
   * @param rancherVersion A release such as \`2.14\`. By default, the newest in the catalog.
   */
  rules(rancherVersion?: string): Rules {
    return builtInRules(GLOBAL_ROLE, this.globalRoleName, rancherVersion);
  }
}
`,
  );
}
