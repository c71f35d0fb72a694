#!/usr/bin/env bash
# Puts Fleet, Flux's kustomize-controller, Argo CD and Redis in a cache, with their CRDs, for `npm run test:delivery`.
# Needs micromamba and Go.
set -euo pipefail

fleet=github.com/rancher/fleet
fleet_version=v0.16.0
flux=github.com/fluxcd/kustomize-controller
flux_version=v1.9.4
argocd=github.com/argoproj/argo-cd/v3
# The source of v3.2.12 does not compile.
argocd_version=v3.2.11

argocd_main=$(cd "$(dirname "$0")/.." && pwd)/test/delivery/argocd/main.go
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/cdk8s-rbac/delivery
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Usage: start_module MODULE VERSION. Go ignores the `replace` lines of a dependency, so this starts from the tool's own go.mod.
start_module() {
  cd "$(mktemp -d -p "$work")"
  install -m 644 "$(go list -m -f '{{.GoMod}}' "$1@$2")" go.mod
  go mod edit -module tools -require "$1@$2"
}

# No optimization and no debug information: the build takes far longer than the tests.
build() {
  CGO_ENABLED=0 go build -mod=mod -gcflags='all=-N -l -dwarf=false' -ldflags='-s -w' "$@"
}

folder_of() {
  go list -mod=mod -m -f '{{.Dir}}' "$1"
}

if ! [[ -x $prefix/bin/redis-server ]]; then
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge redis-server
fi
mkdir -p "$prefix/crds"

# Fleet and Flux use the same Kubernetes libraries. In one module, those are compiled once.
if ! [[ -f $prefix/fleet-$fleet_version-flux-$flux_version ]]; then
  start_module $fleet $fleet_version
  go mod edit -dropreplace $fleet/pkg/apis -require $fleet/pkg/apis@$fleet_version -require $flux@$flux_version
  # As in Flux's go.mod.
  go mod edit -replace github.com/opencontainers/go-digest=github.com/opencontainers/go-digest@v1.0.1-0.20220411205349-bde1400a84be
  build -o "$prefix/bin/" $fleet/cmd/{fleetcli,fleetcontroller,fleetagent} $flux
  install -m 644 "$(folder_of $fleet)/charts/fleet-crd/templates/crds.yaml" "$prefix/crds/fleet.yaml"
  cat "$(folder_of $flux)"/config/crd/bases/*.yaml >"$prefix/crds/flux.yaml"
  touch "$prefix/fleet-$fleet_version-flux-$flux_version"
fi

if ! [[ -f $prefix/argocd-$argocd_version ]]; then
  start_module $argocd $argocd_version
  cp "$argocd_main" .
  # The controller serves metrics on every interface, and has no flag for that. The tests stay on loopback.
  cp -R "$(go mod download -json $argocd@$argocd_version | sed -n 's/^\t"Dir": "\(.*\)",$/\1/p')" source
  chmod -R u+w source
  sed -i 's/"0\.0\.0\.0:%d"/"127.0.0.1:%d"/' source/controller/appcontroller.go
  go mod edit -replace $argocd=./source
  build -o "$prefix/bin/argocd" .
  install -m 644 source/manifests/crds/{application,appproject}-crd.yaml "$prefix/crds/"
  touch "$prefix/argocd-$argocd_version"
fi
