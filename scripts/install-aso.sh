#!/usr/bin/env bash
# Puts Azure Service Operator's webhooks and CRDs in a cache, for `npm run test:cluster`. Needs Go.
set -euo pipefail

aso=github.com/Azure/azure-service-operator/v2
main=$(cd "$(dirname "$0")/.." && pwd)/test/cluster/aso-webhooks/main.go
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/cdk8s-rbac/aso

built_from=$(cat "$0" "$main" | cksum)
if [[ -f $prefix/built-from && $(<"$prefix/built-from") == "$built_from" ]]; then
  exit
fi

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
cp "$main" .
# Named as a part of ASO, since the webhooks get their CEL evaluator from one of its internal packages.
go mod init "$aso/aso-webhooks"
go mod edit -require "$aso@v2.23.0" -require sigs.k8s.io/controller-tools@v0.23.0

export CGO_ENABLED=0 GOFLAGS=-mod=mod
# No optimization and no debug information: the build takes far longer than the tests.
go build -gcflags='all=-N -l -dwarf=false' -ldflags='-s -w' -o "$prefix/bin/" . sigs.k8s.io/controller-tools/cmd/controller-gen

# The module has no CRDs or webhook configurations. ASO's own build generates them from its types with this tool.
rm -rf "$prefix/manifests" "$prefix/charts"
"$prefix/bin/controller-gen" crd:allowDangerousTypes=true,maxDescLen=0 webhook "output:dir=$prefix/manifests" \
  "paths=$aso/api/authorization/..." "paths=$aso/api/managedidentity/..."

# The charts of earlier releases tell which API versions each of them served.
mkdir "$prefix/charts"
cp "$(go list -m -f '{{.Dir}}' "$aso")"/charts/*.tgz "$prefix/charts"

echo "$built_from" >"$prefix/built-from"
