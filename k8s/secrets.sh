#!/usr/bin/env bash
# Makes the namespace, and whichever of Yendor's two Secrets it lacks. One that exists is never changed.
# Usage: k8s/secrets.sh CONTEXT
# DATABASE_PASSWORD, S3_ACCESS_KEY and S3_SECRET_KEY give the credentials of outside services; all else is random.
set -euo pipefail

[ $# = 1 ] || {
  echo "Usage: $0 CONTEXT   (one of: kubectl config get-contexts)" >&2
  exit 2
}
kubectl=(kubectl --context "$1" --namespace yendor)

random() { od -An -N20 -tx1 /dev/urandom | tr -d ' \n'; }

lacks() {
  local found
  found=$("${kubectl[@]}" get secret "$1" --ignore-not-found --output name) || exit 1
  [ -z "$found" ]
}

"${kubectl[@]}" apply --filename "$(dirname "$0")/base/namespace.yaml"

# The values go through a pipe, so that they never show in a list of processes.
if lacks yendor; then
  printf '%s\n' \
    "gateway-secret=$(random)" \
    "grafana-password=$(random)" \
    "database-password=${DATABASE_PASSWORD:-$(random)}" \
    "s3-access-key=${S3_ACCESS_KEY:-$(random)}" \
    "s3-secret-key=${S3_SECRET_KEY:-$(random)}" |
    "${kubectl[@]}" create secret generic yendor --from-env-file /dev/stdin
fi
if lacks yendor-keys; then
  echo "admin:$(random):admin" | "${kubectl[@]}" create secret generic yendor-keys --from-file keys=/dev/stdin
fi
