import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { RancherStandIn } from '../cluster/rancher-stand-in';
import { ApiServer } from '../cluster/server';
import { folderWith } from '../support/files';

const { CDK8S_RBAC_RANCHER_KUBECONFIG, CDK8S_RBAC_DOWNSTREAM_KUBECONFIG, CDK8S_RBAC_DOWNSTREAM_ID } = process.env;

export const DOWNSTREAM_ID = CDK8S_RBAC_DOWNSTREAM_ID ?? 'c-m-delivery';

/** Where scripts/install-delivery-tools.sh puts the tools. */
const TOOLS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'cdk8s-rbac/delivery');

export const programOf = (name) => join(TOOLS, 'bin', name);
export const crdsOf = (name) => loadAll(readFileSync(join(TOOLS, 'crds', `${name}.yaml`), 'utf8')).filter(Boolean);

/** Rancher's own cluster and one downstream cluster: a real Rancher's if the environment names one, or else new ones. */
export class Clusters {
  readonly local = new ApiServer();
  readonly downstream = new ApiServer();
  private readonly standIn = new RancherStandIn(this.local);

  async start() {
    if (CDK8S_RBAC_RANCHER_KUBECONFIG) {
      if (!CDK8S_RBAC_DOWNSTREAM_KUBECONFIG || !CDK8S_RBAC_DOWNSTREAM_ID)
        throw new Error('also set CDK8S_RBAC_DOWNSTREAM_KUBECONFIG and CDK8S_RBAC_DOWNSTREAM_ID');
      this.local.connect(CDK8S_RBAC_RANCHER_KUBECONFIG);
      this.downstream.connect(CDK8S_RBAC_DOWNSTREAM_KUBECONFIG);
      return;
    }
    await Promise.all([this.local.start(), this.downstream.start()]);
    await this.local.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: DOWNSTREAM_ID } });
    await this.standIn.start();
    this.downstream.collectGarbage();
  }

  async stop() {
    this.standIn.stop();
    await Promise.all([this.local.stop(), this.downstream.stop()]);
  }

  /** Installs those that are not there yet. */
  async install(crds) {
    const present = await this.local.list('/apis/apiextensions.k8s.io/v1/customresourcedefinitions');
    await this.local.install(
      crds.filter((crd) => !present.some(({ metadata }) => metadata.name === crd.metadata.name)),
    );
  }

  serverOf({ metadata }) {
    return metadata.annotations?.['cdk8s-rbac/destination'] === DOWNSTREAM_ID ? this.downstream : this.local;
  }
}

export function kubeconfigOf(server: ApiServer, namespace?) {
  const config = JSON.parse(server.kubeconfig);
  config.contexts[0].context.namespace = namespace;
  return JSON.stringify(config);
}

/** All the variables of a controller. They name one server, and a home of its own. */
export function environmentFor(server: ApiServer, namespace?) {
  const home = folderWith({ kubeconfig: kubeconfigOf(server, namespace) });
  return { HOME: home, TMPDIR: home, KUBECONFIG: join(home, 'kubeconfig') };
}

export const inNamespace = (namespace, kind, name, fields, labels?) => ({
  apiVersion: 'v1',
  kind,
  metadata: { name, namespace, labels },
  ...fields,
});
