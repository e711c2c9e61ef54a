#!/usr/bin/env bash
# What the image runs, from inside an unpacked release. The first argument names a service. Anything else is a yendor command.
set -euo pipefail
home=$(dirname "$0")

random() { od -An -N20 -tx1 /dev/urandom | tr -d ' \n'; }

# keep FILE MODE TEXT: writes the file whole, unless it is there.
keep() {
  [ -s "$1" ] || (umask 077 && printf '%s\n' "$3" >"$1.new" && chmod "$2" "$1.new" && mv "$1.new" "$1")
}

case ${1:-} in
  gateway | *-service) jar=$home/lib/$1/quarkus-run.jar ;;
  render-worker)
    jar=$home/lib/render-service/quarkus-run.jar
    export YENDOR_RENDER_ROLE=worker
    ;;
  # Compose's secrets, in the folder $2. What was made with no keys belongs to the owner "local".
  folder-secrets)
    keep "$2/keys" 600 "local:$(random):admin"
    keep "$2/secret" 600 "$(random)"
    keep "$2/grafana-password" 644 "${GRAFANA_PASSWORD:-$(random)}"
    exit
    ;;
  *) exec "$home/yendor" "$@" ;;
esac

if [ -z "${YENDOR_SECURITY_SECRET:-}" ] && [ -n "${SECRET_FILE:-}" ]; then
  YENDOR_SECURITY_SECRET=$(<"$SECRET_FILE")
  export YENDOR_SECURITY_SECRET
fi

# The heap follows the container's limit; the rest is for compiled code, threads and buffers.
# The renderer needs the Vector API, and ImageIO must not look for a display.
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" \
  -XX:MaxRAMPercentage=70 -XX:+UseSerialGC -XX:MaxNewSize=64m -XX:+ExitOnOutOfMemoryError \
  --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true \
  -jar "$jar"
