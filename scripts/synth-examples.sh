#!/usr/bin/env bash
# Rewrites the committed output of every example.
set -euo pipefail
for output in examples/*/output; do
  scratch=$(mktemp -d)
  (cd "$(dirname "$output")" && CDK8S_OUTDIR=$scratch tsx main.ts)
  rm -r "$output"
  mv "$scratch" "$output"
  chmod 755 "$output"
done
