name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The script installs Debian's packages. One test mounts a small file system, which needs the privilege.
    container:
      image: debian:12
      options: --init --privileged --shm-size 1g
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git maven openjdk-17-jdk procps
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            /root/.m2/repository
            ~/.cache/yendor-ci
          key: ci-${{ hashFiles('**/pom.xml', '.ci/*') }}
          restore-keys: ci-
      - run: .ci/run

  chart:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: azure/setup-helm@v4
      - uses: helm/kind-action@v1
        with:
          cluster_name: kind
      - name: Build the image and install the chart
        run: k8s/up.sh kind
      - run: helm test yendor --namespace yendor --logs
      - name: An unchanged build replaces no pod
        run: |
          generations() { kubectl --namespace yendor get replicasets,controllerrevisions --output name; }
          before=$(generations)
          k8s/up.sh kind
          test "$before" = "$(generations)"
      - if: failure()
        run: |
          kubectl --namespace yendor get pods,events
          kubectl --namespace yendor logs --selector app.kubernetes.io/name --prefix --tail 100
