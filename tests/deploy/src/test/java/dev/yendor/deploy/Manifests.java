package dev.yendor.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Kubernetes objects: those that the chart renders, or those that a server holds. */
record Manifests(List<JsonNode> all) {

    private static final Map<String, Manifests> BUILT = new ConcurrentHashMap<>();

    /** A Deployment or a StatefulSet, which has one container. */
    record Workload(JsonNode manifest) {
        String name() {
            return manifest.at("/metadata/name").asText();
        }

        JsonNode pod() {
            return manifest.at("/spec/template/spec");
        }

        JsonNode container() {
            return pod().at("/containers/0");
        }

        Map<String, String> labels() {
            return Project.map(manifest.at("/spec/template/metadata/labels"));
        }

        /** The number of a named port, or 0. */
        int port(String name) {
            return port(container(), name);
        }

        static int port(JsonNode container, String name) {
            return Project.each(container.path("ports"))
                    .filter(port -> port.path("name").asText().equals(name))
                    .mapToInt(port -> port.path("containerPort").asInt())
                    .sum();
        }

        boolean matches(JsonNode selector) {
            return labels().entrySet()
                            .containsAll(
                                    Project.map(selector.path("matchLabels")).entrySet())
                    && Project.each(selector.path("matchExpressions"))
                            .allMatch(rule -> Project.strings(rule.path("values"))
                                    .contains(labels().getOrDefault(
                                                    rule.path("key").asText(), "")));
        }

        @Override
        public String toString() {
            return name();
        }
    }

    /** @param values one of {@link Chart#VALUES} */
    static Manifests of(String values) {
        return BUILT.computeIfAbsent(values, name -> parse(Chart.render("yendor", name, "--no-hooks")));
    }

    static Manifests parse(String yaml) {
        return new Manifests(
                Project.yaml(yaml).stream().filter(JsonNode::isObject).toList());
    }

    String secret(String name, String key) {
        return new String(
                Base64.getDecoder()
                        .decode(named("Secret", name).path("data").required(key).asText()),
                UTF_8);
    }

    List<JsonNode> ofKind(String... kinds) {
        return all.stream()
                .filter(manifest ->
                        List.of(kinds).contains(manifest.path("kind").asText()))
                .toList();
    }

    JsonNode named(String kind, String name) {
        return ofKind(kind).stream()
                .filter(manifest -> manifest.at("/metadata/name").asText().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no " + kind + " " + name));
    }

    List<Workload> workloads() {
        return ofKind("Deployment", "StatefulSet").stream().map(Workload::new).toList();
    }

    /** Yendor's own. */
    List<Workload> services() {
        return ofKind("Deployment").stream().map(Workload::new).toList();
    }

    Workload workload(String name) {
        return workloads().stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The one workload behind a Service. */
    Workload behind(JsonNode service) {
        List<Workload> selected = workloads().stream()
                .filter(workload -> workload.labels()
                        .entrySet()
                        .containsAll(Project.map(service.at("/spec/selector")).entrySet()))
                .toList();
        assertThat(selected)
                .as("what " + service.at("/metadata/name") + " selects")
                .hasSize(1);
        return selected.get(0);
    }

    /** A container's variables. One that comes from a Secret is empty. */
    Map<String, String> environment(Workload workload) {
        var environment = new TreeMap<String, String>();
        workload.container()
                .path("env")
                .forEach(variable -> environment.put(
                        variable.path("name").asText(), variable.path("value").asText()));
        return environment;
    }

    /** Whether the NetworkPolicies let a connection through. A null end is outside the cluster. */
    boolean allows(@Nullable Workload from, @Nullable Workload to, int port) {
        return (from == null || lets(from, "egress", "to", to, port))
                && (to == null || lets(to, "ingress", "from", from, port));
    }

    private boolean lets(Workload pod, String direction, String side, @Nullable Workload peer, int port) {
        return ofKind("NetworkPolicy").stream()
                .filter(policy -> pod.matches(policy.at("/spec/podSelector")))
                .flatMap(policy -> Project.each(policy.path("spec").path(direction)))
                .filter(rule -> Project.each(rule.path("ports"))
                        .anyMatch(range -> range.path("port").asInt() <= port
                                && port
                                        <= range.path("endPort")
                                                .asInt(range.path("port").asInt())))
                .anyMatch(rule -> !rule.has(side)
                        || peer == null && rule.path(side).findValue("ipBlock") != null
                        || peer != null
                                && Project.each(rule.path(side))
                                        .anyMatch(one -> one.size() == 1
                                                && one.has("podSelector")
                                                && peer.matches(one.path("podSelector"))));
    }
}
