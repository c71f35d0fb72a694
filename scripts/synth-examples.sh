#!/usr/bin/env bash
# Rewrites the committed output of every example.
set -euo pipefail
for output in examples/*/output; do
  scratch=$(mktemp -d)
  CDK8S_OUTDIR=$scratch tsx "$(dirname "$output")/main.ts"
  rm -r "$output"
  mv "$scratch" "$output"
  chmod 755 "$output"
done
