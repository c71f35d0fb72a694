import type { Principal } from '../../constructs/principal';
import { CONFIG_FILE } from '../../input/read-config';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd, groupBy, memoized } from '../../model/support/collections';
import { derived, Estate, Settings } from '../../model/objects/estate';
import { Stage } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import { toAssignment } from '../../platforms/azure/objects/assignments';
import { AssignmentManifest, DefinitionManifest, ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../../platforms/azure/kinds';
import { isAzureObject } from '../../platforms/azure/live/live';
import { nameOfPerson, peopleOf } from '../../platforms/common/people';
import { displayNameOf } from '../../platforms/common/subjects';
import { DYNAMIC_SCHEMA } from '../../platforms/dynamic-schema/kinds';
import { RBAC_GROUP } from '../../platforms/kubernetes/kinds';
import {
  Binding,
  CLUSTER_BINDING,
  GLOBAL_BINDING,
  GLOBAL_ROLE,
  PROJECT,
  Project,
  PROJECT_BINDING,
  ROLE_TEMPLATE,
  Template,
} from '../../platforms/rancher/kinds';
import { ownershipOf } from '../../platforms/live-kinds';
import { clusterName } from '../../platforms/rancher/places';
import { projectIdOf } from '../../platforms/rancher/projects';
import { globalRolesOf, templatesOf } from '../../platforms/rancher/roles';
import { subjectOf } from '../../platforms/rancher/rows';
import { call, Code, construct } from '../code';
import { Context, Placement } from '../context';
import { Names } from '../program';
import { distinctNames, folderNamesOf, slugOf } from './names';

/** A project of one name in many clusters is one file, until it has more bindings than this. */
const MOST_BINDINGS_IN_A_FILE = 100;

function slugOfRole({ name, body }: Template): string {
  return slugOf(body.displayName ?? '') || slugOf(name);
}

function slugOfProject({ name, body }: Project): string {
  return slugOf(body.spec?.displayName ?? '') || slugOf(name);
}

/** Rancher does not keep display names unique, so a name gets what tells it from the others. */
const readableNames = derived((estate): ReadonlyMap<Manifest, string> => {
  const roles = [...estate.all(ROLE_TEMPLATE), ...estate.all(GLOBAL_ROLE)].filter(({ isManaged }) => isManaged);
  const roleNames = distinctNames<Template>(roles, (role) => {
    const slug = slugOfRole(role);
    return [
      slug,
      `${slug}-${role.body.context || (role.type === GLOBAL_ROLE ? 'global' : 'base')}`,
      `${slug}-${role.name}`,
    ];
  });
  const projectNames = distinctNames(estate.all(PROJECT), (project) => {
    const slug = slugOfProject(project);
    const inCluster = `${slug}-${folderNamesOf(estate)(projectIdOf(project).split(':')[0])}`;
    return [slug, inCluster, `${inCluster}-${project.name}`];
  });
  return new Map<Manifest, string>([...roleNames, ...projectNames]);
});

/** The file of each adopted project, by `cluster:project`. */
const projectFiles = derived((estate) => {
  const bindings = groupBy(estate.all(PROJECT_BINDING), ({ body }) => body.projectName);
  const adopted = estate.all(PROJECT).filter((project) => !ownershipOf(estate, project));
  const files = new Map<string | undefined, string>();
  for (const [slug, projects] of groupBy(adopted, slugOfProject)) {
    const count = projects.reduce((sum, project) => sum + 5 + (bindings.get(projectIdOf(project))?.length ?? 0), 0);
    for (const project of projects) {
      const name = count > MOST_BINDINGS_IN_A_FILE ? readableNames(estate).get(project) : slug;
      files.set(projectIdOf(project), `projects/${slugOf(name ?? slug)}`);
    }
  }
  return files;
});

function fileOfAssignment(estate: Estate, manifest: AssignmentManifest): string {
  const { segments = [], text } = toAssignment(estate, manifest).scope;
  if (segments[0] !== 'subscriptions') return `azure/${slugOf(text.split('/').at(-1) ?? '') || 'assignments'}`;
  const group = segments[2] === 'resourcegroups' ? slugOf(segments[3]) : '';
  return `azure/${group || `subscription-${slugOf(segments[1]).slice(0, 8)}`}`;
}

/** The file below `src`, without its extension. A file uses only those of roles, so no two import each other. */
function fileOf(estate: Estate, manifest: Manifest): string {
  const { type, group, destination } = manifest;
  const { clusterName: cluster = '', projectName = '' } = (manifest as Binding).body;
  const fileOfCluster = (id: string): string => `clusters/${folderNamesOf(estate)(id) || 'unknown'}`;
  if (type === ROLE_TEMPLATE || type === GLOBAL_ROLE) return 'roles';
  if (type === GLOBAL_BINDING) return 'global-access';
  if (type === CLUSTER_BINDING) return fileOfCluster(cluster);
  if (type === PROJECT) return projectFiles(estate).get(projectIdOf(manifest as Project)) ?? 'projects/others';
  if (type === PROJECT_BINDING)
    return projectFiles(estate).get(projectName) ?? fileOfCluster(projectName.split(':')[0]);
  if (type === ROLE_DEFINITION) return 'azure-roles';
  if (type === ROLE_ASSIGNMENT) return fileOfAssignment(estate, manifest as AssignmentManifest);
  if (type === DYNAMIC_SCHEMA) return 'schemas';
  if (group === RBAC_GROUP) return `kubernetes/${folderNamesOf(estate)(destination)}`;
  return type?.stage === Stage.BINDINGS ? 'crossplane/bindings' : 'crossplane/roles';
}

function idOfBinding(estate: Estate, binding: Binding): string {
  const { globalRoleName, roleTemplateName = '' } = binding.body;
  const role = globalRoleName ? globalRolesOf(estate).get(globalRoleName) : templatesOf(estate).get(roleTemplateName);
  const subject = subjectOf(binding);
  const person = subject?.kind === 'user' ? peopleOf(estate).withId(subject.name) : undefined;
  const who = (person && nameOfPerson(person)) ?? (subject ? displayNameOf(estate, subject) : '');
  return slugOf(`${who} as ${role ? slugOfRole(role) : (globalRoleName ?? roleTemplateName)}`);
}

function idOf(estate: Estate, manifest: Manifest): string {
  const { type, name, kind, namespace, group } = manifest;
  if (type === GLOBAL_BINDING || type === CLUSTER_BINDING || type === PROJECT_BINDING)
    return idOfBinding(estate, manifest as Binding);
  if (type === ROLE_DEFINITION) return slugOf((manifest as DefinitionManifest).body.spec?.roleName ?? '') || name;
  if (group === RBAC_GROUP)
    return slugOf(`${namespace ?? ''} ${name} ${kind.endsWith('Binding') ? 'binding' : 'role'}`);
  return readableNames(estate).get(manifest) ?? (name || kind).replace(/[/\n]/g, '-');
}

/** Lays an app out as many files, each with a chart of its own, and names things as people know them. */
export class RepositoryContext extends Context {
  private readonly fileCharts = new Map<string, Code>();
  private readonly chartNames = new Names();
  private readonly idsIn = memoized((_file: string) => new Names());

  constructor(estate: Estate, settings: Settings) {
    super(estate, { file: CONFIG_FILE, settings }, false);
    // The set-up goes to one file, whichever is current. The inventory is there for the user's next grant too.
    this.inventory();
    // The construct that validates the app has this id.
    this.chartNames.claim('cdk8s-rbac');
  }

  override place(manifest: Manifest): Placement {
    const { estate } = this;
    const { type, destination } = manifest;
    const file = (this.program.file = `src/${fileOf(estate, manifest)}`);
    const id = this.idsIn(file).claim(idOf(estate, manifest), '-');
    const namespace = isAzureObject(manifest) ? manifest.namespace : undefined;
    const chartKey = `${file} ${destination} ${namespace}`;
    return {
      id,
      chart: () => getOrAdd(this.fileCharts, chartKey, () => this.newChart(file, destination, namespace)),
      chartNamespace: namespace,
      hint: readableNames(estate).has(manifest) ? `${id} ${type === PROJECT ? 'project' : 'role'}` : undefined,
      chartNamesDestination: destination !== LOCAL_CLUSTER,
      prefersGrantCall: true,
    };
  }

  override existingProject(cluster: string, id: string, backingNamespace: string): Code {
    const name = clusterName(this.estate, cluster);
    const projects = Object.entries(this.estate.config.clusters?.[name]?.projects ?? {});
    const [project] = projects.find(([, each]) => each.id === id && each.backingNamespace === backingNamespace) ?? [];
    if (project === undefined) return super.existingProject(cluster, id, backingNamespace);
    return this.program.value(call(this.inventory(), 'project', name, project), `${project} ${name} project`);
  }

  override principal(code: Code, hint: string): Code {
    const { id, _rancher: subject } = code.value as Principal;
    const person = subject?.userName || subject?.userPrincipalName ? peopleOf(this.estate).withId(id) : undefined;
    const name = person && nameOfPerson(person)?.split('@')[0];
    return super.principal(code, name && slugOf(name) ? `${name} user` : hint);
  }

  private newChart(file: string, destination: string, namespace?: string): Code {
    const [name, folder] = file.split('/').slice(1).reverse();
    const noun = { clusters: 'access', kubernetes: 'rbac' }[folder];
    const chartName = this.chartNames.claim(noun ? `${name}-${noun}` : name, '-');
    const chart = this.program.add(
      'objects',
      construct('Chart', this.app, chartName, namespace && { namespace }),
      `${chartName} chart`,
    ).reference;
    if (destination !== LOCAL_CLUSTER) {
      const cluster = this.cluster(destination);
      const id = new Code(destination, `${cluster.text}.id`);
      this.program.add('objects', call(call('Rbac', 'of', chart), 'deployTo', id));
    }
    return chart;
  }
}
