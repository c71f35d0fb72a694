import { azureCatalog } from '../../src/platforms/azure/arm/catalog';
import { docComment, writeSource } from './output';

export function generateAzureConstants(): void {
  const constants = azureCatalog().roles.map(
    ({ id, constant, name }) =>
      `  ${docComment(`${name.trim()}.`)}\n  static readonly ${constant} = new BuiltInRole('${id}');`,
  );
  writeSource(
    'src/constructs/azure/built-in-roles.generated.ts',
    `import { IRole, Permission } from './role';
import { catalogRole, toPermission } from './role-source';

/** The roles that come with Azure. For one that is newer than the catalog, use \`RoleDefinition.fromId\`. */
export class BuiltInRole implements IRole {
${constants.join('\n')}

  private constructor(readonly roleId: string) {}

  /** Its display name in the catalog. Microsoft may change it, so it is never emitted. */
  get roleName(): string {
    return catalogRole(this.roleId).name.trim();
  }

  /** What it grants, as the catalog has it. */
  get permissions(): Permission[] {
    return catalogRole(this.roleId).permissions.map(toPermission);
  }
}
`,
  );
}
