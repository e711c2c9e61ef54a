#!/usr/bin/env bash
# Builds the image, loads it into a local cluster, and installs the chart. Run it again to deploy a change.
# Usage: k8s/up.sh kind|minikube [CLUSTER [HELM-ARGUMENT...]]    The cluster must exist.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

case ${1:-} in
  kind) cluster=${2:-kind} context=kind-${2:-kind} load=(kind load docker-image --name "$cluster") ;;
  minikube) cluster=${2:-minikube} context=$cluster load=(minikube image load --profile "$cluster") ;;
  *)
    echo "Usage: $0 kind|minikube [CLUSTER [HELM-ARGUMENT...]]" >&2
    exit 2
    ;;
esac
for program in docker git helm kubectl "$1"; do
  command -v "$program" >/dev/null || {
    echo "$0 needs $program on the PATH." >&2
    exit 2
  }
done

# A node keeps an image whose tag is in use, so changed sources need a new tag.
tag=$("$root/k8s/image-tag.sh")
image=localhost/yendor:$tag
docker image inspect "$image" >/dev/null 2>&1 ||
  docker build --build-arg "COMMIT=$(git -C "$root" describe --always --dirty --exclude '*')" --tag "$image" "$root"
"${load[@]}" "$image"

kubectl --context "$context" apply --filename "$root/k8s/namespace.yaml"
options=(--set "image.tag=$tag")
if [ -n "$(kubectl --context "$context" get crd scaledobjects.keda.sh --ignore-not-found --output name)" ]; then
  options+=(--set workers.autoscaler=keda)
  kubectl --context "$context" --namespace yendor delete horizontalpodautoscaler render-worker --ignore-not-found
fi
# The chart takes over what an earlier release of this script applied. Helm 4 has to be told to overrule kubectl too.
options+=(--take-ownership)
[[ $(helm version --template '{{.Version}}') == v3.* ]] || options+=(--force-conflicts)
helm --kube-context "$context" --namespace yendor upgrade --install yendor "$root/k8s/chart" \
  --wait --timeout 10m "${options[@]}" "${@:3}"
