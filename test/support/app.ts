import { App, Chart } from 'cdk8s';
import { parseManifests } from '../../src/input/parse';
import { folderWith } from './files';

/** An app with one namespaced chart. `emitted` synthesizes it and reads the YAML back as kubectl would. */
export function newApp(props = {}) {
  const app = new App({ outdir: folderWith(), ...props });
  const emitted = (): any[] => parseManifests('output', app.synthYaml()).map(({ json }) => json);
  return { app, chart: new Chart(app, 'chart', { namespace: 'access' }), emitted };
}
