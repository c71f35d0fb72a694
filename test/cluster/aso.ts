import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { assignment } from '../support/azure';
import { folderWith } from '../support/files';
import { ASO_FOLDER, asoCrds, asoManifests } from '../support/upstream';
import { eventually, useApiServer } from './server';

/** An API server with the CRDs and the webhooks of Azure Service Operator. No controller runs, and nothing calls Azure. */
export function useAso() {
  const server = useApiServer();
  let webhooks;

  beforeAll(async () => {
    const [crds, configurations] = [asoCrds(), asoManifests('WebhookConfiguration')];
    const folder = folderWith(server.tls);
    webhooks = spawn(join(ASO_FOLDER, 'bin/aso-webhooks'), [join(folder, 'cert'), join(folder, 'key')], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const address = String(await once(webhooks.stdout, 'data')).trim();
    const at = (path) => ({ url: `https://${address}${path}`, caBundle: server.tls.cert.toString('base64') });

    const webhook = { clientConfig: at('/convert'), conversionReviewVersions: ['v1'] };
    await server.install(crds, { strategy: 'Webhook', webhook });
    for (const configuration of configurations) {
      const served = configuration.webhooks.map((each) => ({
        ...each,
        clientConfig: at(each.clientConfig.service.path),
      }));
      await server.create({ ...configuration, webhooks: served });
    }
    // The validating webhooks were registered last.
    const refusedByWebhook = assignment('probe', { principalIdFromConfig: { name: 'both', key: 'given' } });
    await eventually('the webhooks', async () => Boolean((await apply(refusedByWebhook)).refusal));
  });
  afterAll(() => webhooks?.kill());

  const pathOf = async (manifest) => `${await server.collectionOf(manifest)}/${manifest.metadata.name}`;

  /** Applies on the server's side, as Flux does. Gives the stored object, or the refusal. */
  async function apply(manifest, { dryRun = true } = {}) {
    const query = `fieldManager=git&fieldValidation=Strict&force=true${dryRun ? '&dryRun=All' : ''}`;
    const path = `${await pathOf(manifest)}?${query}`;
    const { status, body } = await server.send('PATCH', path, manifest, 'application/apply-patch+yaml');
    // A webhook that is down or crashes must not pass for one that refuses.
    if (/failed calling webhook|conversion webhook|panic/.test(body.message)) throw new Error(body.message);
    return status < 300 ? { stored: body } : { refusal: body.message };
  }

  /** Makes an object, and marks it as the controller does when it first sees one. That freezes its owner and name. */
  async function sync(manifest) {
    const { refusal } = await apply(manifest, { dryRun: false });
    if (refusal) throw new Error(refusal);
    const metadata = { annotations: { 'serviceoperator.azure.com/resource-id': '/subscriptions/some' } };
    const path = `${await pathOf(manifest)}?fieldManager=operator`;
    const { status, body } = await server.send('PATCH', path, { metadata }, 'application/merge-patch+json');
    if (status >= 300) throw new Error(body.message);
    return body;
  }

  return { apply, sync };
}
