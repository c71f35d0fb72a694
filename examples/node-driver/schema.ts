import { rancher } from 'cdk8s-rbac';
import type { Construct } from 'constructs';

const { Field, FieldSet, FieldType } = rancher;

const ssh = new FieldSet('ssh', {
  fields: {
    sshUser: Field.string({ default: 'ubuntu', description: 'The user to log in as.' }),
    sshPort: Field.string({ default: '22', validChars: '0-9' }),
  },
});

/** The config and credential schemas of the driver `acme`, registered with Rancher. */
export function addAcmeSchemas(scope: Construct): void {
  new rancher.NodeDriverSchema(scope, 'acme', {
    extends: [ssh],
    fields: {
      region: Field.enum(['eu-1', 'us-1'], { default: 'eu-1' }),
      imageURL: Field.string({ description: 'The disk image to boot.' }),
      backups: Field.boolean(),
      tags: Field.array(FieldType.STRING),
      apiToken: Field.password(),
    },
    credentialFields: ['apiToken'],
    register: true,
  });
}
