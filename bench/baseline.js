// node baseline.js MANIFESTS.json OUTDIR: the same manifests as plain ApiObjects, with no validation.
const { readFileSync } = require('node:fs');
const { ApiObject, App, Chart } = require('cdk8s');

const [file, outdir] = process.argv.slice(2);
const app = new App({ outdir });
for (const [name, manifests] of Object.entries(JSON.parse(readFileSync(file, 'utf8')))) {
  const chart = new Chart(app, name);
  manifests.forEach((manifest, index) => new ApiObject(chart, `object-${index}`, manifest));
}
app.synth();
