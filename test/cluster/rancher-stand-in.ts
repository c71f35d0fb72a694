import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { loadAll } from 'js-yaml';
import { openCrd } from './open-crd';
import { ApiServer, eventually } from './server';
import { ROOT } from '../support/files';

export const RANCHER = '/apis/management.cattle.io/v3';
const PROVISIONING = '/apis/provisioning.cattle.io/v1';
const BINDINGS = ['globalrolebindings', 'clusterroletemplatebindings', 'projectroletemplatebindings'];
export const RANCHER_RESOURCES = ['roletemplates', 'globalroles', 'projects', ...BINDINGS];
const GRANT_FIELDS = [
  'roleTemplateName',
  'globalRoleName',
  'clusterName',
  'projectName',
  'groupPrincipalName',
  'userName',
  'userPrincipalName',
];
const FINALIZER = 'controller.cattle.io/stand-in';

/** The field manager of Rancher's controllers and of its UI. */
export const AS_RANCHER = '?fieldManager=rancher';

const CLUSTER_CRD = openCrd('provisioning.cattle.io', 'Cluster', 'clusters');

const pathOf = (base, resource, { metadata: { namespace, name } }) =>
  `${base}${namespace ? `/namespaces/${namespace}` : ''}/${resource}/${name}`;

/** Runs `step` again and again, as a controller would. Gives a function that stops it, and waits for no request. */
function repeat(step) {
  let isRunning = true;
  const loop = async () => {
    while (isRunning) await step().then(() => sleep(400));
  };
  loop().catch((error) => {
    if (isRunning) throw error;
  });
  return () => void (isRunning = false);
}

/** Rancher's Go types leave out what is empty or false. */
const withoutEmptyFields = (object) =>
  Object.fromEntries(Object.entries<any>(object).filter(([, value]) => value !== false && value?.length !== 0));

const backingNamespaceOf = ({ metadata }) => `${metadata.namespace}-${metadata.name}`;

/**
 * The part of Rancher 2.15 that decides whether a change syncs, as it was observed: its webhook, owner references,
 * finalizers, the fields that it fills in, cluster IDs and backing namespaces. It grants nothing.
 */
export class RancherStandIn {
  /** What others asked the webhook to change for real, such as `CREATE RoleTemplate/viewer`. */
  readonly changes: string[] = [];
  readonly refusals: string[] = [];
  private webhook;
  private stopReconciling;

  constructor(private readonly server: ApiServer) {}

  async start() {
    const crds = loadAll(readFileSync(join(ROOT, 'crds/rancher.yaml'), 'utf8'));
    await this.server.install([...crds, CLUSTER_CRD]);
    await this.createNamespace('fleet-default');
    await this.startWebhook();
    this.server.collectGarbage();
    this.stopReconciling = repeat(() => this.reconcile());
  }

  stop() {
    this.stopReconciling?.();
    this.webhook?.close().closeAllConnections();
  }

  private createNamespace(name) {
    return this.server.send('POST', '/api/v1/namespaces', { metadata: { name } });
  }

  private async find(path) {
    const { status, body } = await this.server.send('GET', path);
    return status === 200 ? body : undefined;
  }

  private async reconcile() {
    for (const cluster of await this.server.list(`${PROVISIONING}/clusters`)) {
      if (cluster.status) continue;
      const clusterName = `c-m-${cluster.metadata.uid.slice(0, 8)}`;
      await this.createNamespace(clusterName);
      await this.server.merge(`${pathOf(PROVISIONING, 'clusters', cluster)}/status`, { status: { clusterName } });
    }
    for (const resource of RANCHER_RESOURCES) {
      for (const object of await this.server.list(`${RANCHER}/${resource}`)) {
        const next = await (object.metadata.deletionTimestamp ? this.finalized(object) : this.filledIn(object));
        if (isDeepStrictEqual(next, object)) continue;
        await this.server.send('PUT', pathOf(RANCHER, resource, object) + AS_RANCHER, withoutEmptyFields(next));
      }
    }
  }

  private async finalized(object) {
    const { kind, metadata, roleTemplateName } = object;
    // A binding whose template is gone keeps its finalizers.
    if (roleTemplateName && !(await this.find(`${RANCHER}/roletemplates/${roleTemplateName}`))) return object;
    if (kind === 'Project') await this.server.send('DELETE', `/api/v1/namespaces/${backingNamespaceOf(object)}`);
    return {
      ...object,
      metadata: { ...metadata, finalizers: metadata.finalizers?.filter((each) => each !== FINALIZER) },
    };
  }

  private async filledIn(object) {
    const next = structuredClone(object);
    next.metadata.finalizers = [...new Set([...(next.metadata.finalizers ?? []), FINALIZER])];
    if (next.userName) next.userPrincipalName ??= `local://${next.userName}`;
    if (next.userPrincipalName)
      next.userName ??= `u-${next.userPrincipalName.replace(/\W/g, '').slice(-10).toLowerCase()}`;
    // As when a namespace uses the quota.
    if (next.spec?.resourceQuota) next.spec.resourceQuota.usedLimit ??= next.spec.namespaceDefaultResourceQuota.limit;
    // Late enough for a binding that does not wait to come first.
    if (next.kind === 'Project' && !next.status && Date.now() - Date.parse(next.metadata.creationTimestamp) > 3000) {
      const backingNamespace = backingNamespaceOf(next);
      await this.createNamespace(backingNamespace);
      next.status = { backingNamespace, conditions: [{ type: 'BackingNamespaceCreated', status: 'True' }] };
    }
    return next;
  }

  private async startWebhook() {
    const { tls } = this.server;
    // The API server fails a request when an idle connection closes just as it is reused.
    this.webhook = createServer({ ...tls, keepAliveTimeout: 0 }, async (incoming, outgoing) => {
      const { request, ...review } = JSON.parse(Buffer.concat(await incoming.toArray()).toString());
      const response = { uid: request.uid, ...(await this.admit(request)) };
      outgoing.setHeader('content-type', 'application/json').end(JSON.stringify({ ...review, response }));
    }).listen(0, '127.0.0.1');
    await once(this.webhook, 'listening');
    const operations = ['CREATE', 'UPDATE', 'DELETE'];
    await this.server.create({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'MutatingWebhookConfiguration',
      metadata: { name: 'rancher' },
      webhooks: [
        {
          name: 'rancher.cattle.io',
          admissionReviewVersions: ['v1'],
          sideEffects: 'None',
          timeoutSeconds: 30,
          clientConfig: {
            url: `https://127.0.0.1:${this.webhook.address().port}`,
            caBundle: tls.cert.toString('base64'),
          },
          rules: [{ apiGroups: ['management.cattle.io'], apiVersions: ['v3'], operations, resources: ['*'] }],
        },
      ],
    });
    const orphan = {
      apiVersion: 'management.cattle.io/v3',
      kind: 'RoleTemplate',
      metadata: { name: 'orphan' },
      roleTemplateNames: ['absent'],
    };
    await eventually('the webhook', async () => (await this.server.refusalOf(orphan))?.includes('does not exist'));
    this.refusals.length = 0;
  }

  private async admit(request) {
    const { operation, kind, name, object, dryRun, options } = request;
    if (options?.fieldManager === 'rancher' && operation === 'UPDATE') return { allowed: true };
    const message = await this.refusalOf(request);
    if (message) {
      this.refusals.push(message);
      return { allowed: false, status: { code: 400, message } };
    }
    if (!dryRun) this.changes.push(`${operation} ${kind.kind}/${name}`);
    const role = operation === 'CREATE' && object.globalRoleName && (await this.find(referencesOf(object)[0]));
    if (!role) return { allowed: true };
    const owner = { apiVersion: role.apiVersion, kind: role.kind, name: role.metadata.name, uid: role.metadata.uid };
    const patch = [{ op: 'add', path: '/metadata/ownerReferences', value: [owner] }];
    return { allowed: true, patchType: 'JSONPatch', patch: Buffer.from(JSON.stringify(patch)).toString('base64') };
  }

  private async refusalOf({ operation, resource: { resource }, name, object, oldObject }) {
    if (operation === 'DELETE') return this.stillInherited(pathOf(RANCHER, resource, oldObject));
    if (object.metadata.deletionTimestamp) return undefined;
    for (const path of referencesOf(object)) {
      const target = await this.find(path);
      if (!target) return `${name}: ${path} does not exist`;
      const isNewUse = resource !== 'roletemplates' && !referencesOf(oldObject ?? {}).includes(path);
      if (target.locked && isNewUse) return `${name}: ${path} is locked`;
    }
    if (Boolean(object.spec?.resourceQuota) !== Boolean(object.spec?.namespaceDefaultResourceQuota))
      return `${name}: resourceQuota and namespaceDefaultResourceQuota are needed together`;
    if (!BINDINGS.includes(resource)) return undefined;
    if (oldObject) {
      const isEdited = GRANT_FIELDS.some((field) => oldObject[field] && oldObject[field] !== object[field]);
      return isEdited ? `${name}: a binding cannot be edited` : undefined;
    }
    const isSameGrant = (other) => GRANT_FIELDS.every((field) => !object[field] || other[field] === object[field]);
    const others = await this.server.list(`${RANCHER}/${resource}`);
    return others.some(isSameGrant) ? `${name}: it is a duplicate` : undefined;
  }

  private async stillInherited(path) {
    for (const resource of ['roletemplates', 'globalroles']) {
      const heir = (await this.server.list(`${RANCHER}/${resource}`)).find((each) => referencesOf(each).includes(path));
      if (heir) return `${path} is still inherited by ${heir.metadata.name}`;
    }
    return undefined;
  }
}

function referencesOf({
  roleTemplateName,
  roleTemplateNames,
  inheritedClusterRoles,
  globalRoleName,
  projectName,
}: any) {
  const templates = [roleTemplateName, roleTemplateNames, inheritedClusterRoles].flat().filter(Boolean);
  const [cluster, project] = projectName?.split(':') ?? [];
  return [
    ...templates.map((name) => `${RANCHER}/roletemplates/${name}`),
    ...(globalRoleName ? [`${RANCHER}/globalroles/${globalRoleName}`] : []),
    ...(project ? [`${RANCHER}/namespaces/${cluster}/projects/${project}`] : []),
  ];
}
