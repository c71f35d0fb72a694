#!/usr/bin/env bash
# Rewrites the committed output of every example.
set -euo pipefail
for output in examples/*/output; do
  scratch=$(mktemp -d)
  (cd "$(dirname "$output")" && CDK8S_OUTDIR=$scratch tsx main.ts)
  if [[ $output == examples/estate/output ]]; then
    node lib/src/cli/main.js -C examples/estate record "$scratch" --out access --codeowners CODEOWNERS
    # The charts of the estate's twelve downstream clusters are long and alike, so they are not committed.
    rm "$scratch"/teams-c-m-*
  fi
  rm -r "$output"
  mv "$scratch" "$output"
  chmod 755 "$output"
done
