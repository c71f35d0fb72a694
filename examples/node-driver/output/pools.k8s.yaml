apiVersion: rke-machine-config.cattle.io/v1
kind: AcmeConfig
metadata:
  name: workers
  namespace: fleet-default
imageURL: https://images.example.com/ubuntu-24.04.img
region: us-1
tags:
  - worker
