import { refreshedCatalogs } from '../../../scripts/catalogs/refresh';
import { operationCatalog } from '../../../src/platforms/azure/arm/operations';
import { allAsoKinds } from '../../../src/platforms/azure/objects/aso-kinds';
import { folderWith } from '../../support/files';

const refreshed = (name, objects, options = {}) => JSON.parse(refreshedCatalogs(objects, options).get(name));

test('an export replaces the operations of a shipped provider, and adds only the name of another', () => {
  const provider = (name, ...operations) => ({ name, operations, resourceTypes: [] });
  const { providers, operations } = refreshed('azure-operations', [
    provider(
      'Microsoft.KeyVault',
      { name: 'Microsoft.KeyVault/vaults/read' },
      { name: 'Microsoft.KeyVault/vaults/keys/sign/action', isDataAction: true },
    ),
    provider('Contoso.Widgets', { name: 'Contoso.Widgets/widgets/read' }),
  ]);
  const isKeyVault = ({ prefix }) => /^microsoft\.keyvault\//i.test(prefix);
  expect(operations.filter(isKeyVault)).toEqual([
    { prefix: 'Microsoft.KeyVault/vaults', actions: ['read'], dataActions: ['keys/sign/action'] },
  ]);
  expect(operations.filter((each) => !isKeyVault(each))).toEqual(
    operationCatalog().operations.filter((each) => !isKeyVault(each)),
  );
  expect(providers).toContain('Contoso.Widgets');
});

test("ASO's kinds are added from a checkout, except one whose versions disagree", () => {
  const source = (kind, type) =>
    `func (it *${kind}) GetType() string {\n\treturn "${type}"\n}\n` +
    'Owner *genruntime.KnownResourceReference `group:"resources.azure.com" json:"owner,omitempty" kind:"ResourceGroup"`\n';
  const aso = folderWith({
    'v2/api/widgets/v1/widget_types_gen.go': source('Widget', 'Contoso.Widgets/widgets'),
    'v2/api/widgets/v1/gadget_types_gen.go': source('Gadget', 'Contoso.Widgets/gadgets'),
    'v2/api/widgets/v2/gadget_types_gen.go': source('Gadget', 'Contoso.Gadgets/gadgets'),
  });
  const { kinds } = refreshed('azure-kinds', [], { aso });
  expect(kinds).toEqual(expect.arrayContaining([...allAsoKinds()]));
  expect(kinds.filter(({ name }) => name.includes('.widgets.'))).toEqual([
    { name: 'Widget.widgets.azure.com', type: 'Contoso.Widgets/widgets', owner: 'ResourceGroup.resources.azure.com' },
  ]);
});
