#!/usr/bin/env bash
# What the image runs, from inside an unpacked release. The first argument names a service. Anything else is a yendor command.
set -euo pipefail
home=$(dirname "$0")

random() { od -An -N20 -tx1 /dev/urandom | tr -d ' \n'; }

# keep FILE MODE TEXT: writes the file whole, unless it is there.
keep() {
  [ -s "$1" ] || (umask 077 && printf '%s\n' "$3" >"$1.new" && chmod "$2" "$1.new" && mv "$1.new" "$1")
}

archive_of() { echo "$home/lib/${1/worker/service}/classes.jsa"; }

# The service needs no Kafka for this, and is given a port that has none. Java writes the archive as it exits.
make_archive() {
  local folder pid
  folder=$(mktemp -d)
  rm -f "$(archive_of "$1")"
  YENDOR_DATA=$folder YENDOR_HOST=127.0.0.1 YENDOR_PORT=0 YENDOR_MANAGEMENT_PORT='' YENDOR_KAFKA_SERVERS=127.0.0.1:1 \
    YENDOR_SECURITY_SECRET=$(random) JDK_JAVA_OPTIONS=-XX:ArchiveClassesAtExit=$(archive_of "$1") "$0" "$1" >"$folder/log" 2>&1 &
  pid=$!
  until grep -qs ' started in ' "$folder/log"; do
    kill -0 "$pid" 2>/dev/null || { cat "$folder/log" && exit 1; }
    sleep 0.5
  done
  kill "$pid"
  wait "$pid" || true
  [ -s "$(archive_of "$1")" ] || { cat "$folder/log" && exit 1; }
  rm -r "$folder"
}

case ${1:-} in
  gateway | *-service) jar=$home/lib/$1/quarkus-run.jar ;;
  render-worker)
    jar=$home/lib/render-service/quarkus-run.jar
    export YENDOR_RENDER_ROLE=worker
    ;;
  # While the image is built: starts each service that is named, and keeps the classes that it loaded, for quicker starts.
  make-archives)
    for service in "${@:2}"; do make_archive "$service"; done
    exit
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

flags=(-XX:-UsePerfData -XX:C1MaxInlineSize=6)
[ ! -s "$(archive_of "$1")" ] || flags+=(-XX:SharedArchiveFile="$(archive_of "$1")")

# The heap follows the container's limit; the rest is for compiled code, threads and buffers.
# The renderer needs the Vector API, and ImageIO must not look for a display.
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" "${flags[@]}" \
  -XX:MaxRAMPercentage=70 -XX:+UseSerialGC -XX:MaxNewSize=64m -XX:+ExitOnOutOfMemoryError \
  --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true \
  -jar "$jar"
