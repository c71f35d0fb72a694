// A node driver's schema, and a machine config that is typed by it and checked against it.
// After a change to the schema: cdk8s-rbac schema types output --out machine-configs.generated.ts
import { App, Chart } from 'cdk8s';
import { AcmeConfig, AcmeConfigRegion } from './machine-configs.generated';
import { addAcmeSchemas } from './schema';

const app = new App();
addAcmeSchemas(new Chart(app, 'driver'));

new AcmeConfig(new Chart(app, 'pools', { namespace: 'fleet-default' }), 'workers', {
  metadata: { name: 'workers' },
  region: AcmeConfigRegion.US_HYPHEN_1,
  imageUrl: 'https://images.example.com/ubuntu-24.04.img',
  tags: ['worker'],
});

app.synth();
