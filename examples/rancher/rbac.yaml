rancherVersion: '2.15'
strict: true
