package dev.yendor.deploy;

import dev.yendor.harness.Scratch;
import java.nio.file.Files;
import java.security.KeyPairGenerator;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** A real Kubernetes API server, with no nodes and no controllers. All of a JVM's tests share one. */
final class ApiServer {
    static final ApiServer SHARED = new ApiServer();

    final int port = Scratch.ports();
    private final Daemons daemons = new Daemons();

    /** The variables of kubectl and Helm. The context has the name that kind would give it. */
    final Map<String, String> client = Map.of("KUBECONFIG", daemons.write("kubeconfig", """
            apiVersion: v1
            kind: Config
            clusters: [{ name: test, cluster: { server: "https://127.0.0.1:%d", certificate-authority: apiserver.crt } }]
            users: [{ name: test, user: { token: test } }]
            contexts: [{ name: kind-kind, context: { cluster: test, user: test } }]
            current-context: kind-kind
            """.formatted(port)));

    private ApiServer() {
        String etcd = "http://127.0.0.1:" + (port + 1);
        String peer = "http://127.0.0.1:" + (port + 2);
        daemons.start(
                "etcd",
                Map.of(),
                List.of(
                        "etcd",
                        "--listen-client-urls=" + etcd,
                        "--advertise-client-urls=" + etcd,
                        "--listen-peer-urls=" + peer,
                        "--initial-advertise-peer-urls=" + peer,
                        "--initial-cluster=default=" + peer));
        byte[] secret = Scratch.call(() -> KeyPairGenerator.getInstance("RSA"))
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        String key = daemons.write(
                "accounts.key",
                "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
                        .formatted("PRIVATE KEY", Base64.getMimeEncoder().encodeToString(secret)));
        daemons.start(
                "kube-apiserver",
                Map.of(),
                List.of(
                        "kube-apiserver",
                        "--etcd-servers=" + etcd,
                        "--bind-address=127.0.0.1",
                        "--advertise-address=127.0.0.1",
                        "--secure-port=" + port,
                        "--cert-dir=.",
                        "--authorization-mode=RBAC",
                        "--endpoint-reconciler-type=none",
                        "--service-cluster-ip-range=10.0.0.0/24",
                        "--service-account-issuer=test",
                        "--service-account-key-file=" + key,
                        "--service-account-signing-key-file=" + key,
                        "--token-auth-file=" + daemons.write("tokens", "test,test,1,system:masters\n")));
        daemons.await("kube-apiserver", () -> succeeds("kubectl", "get", "--raw", "/readyz"));
        run("kubectl", "apply", "--filename", Project.ROOT + "/tests/deploy/src/test/resources/definitions");
        run("kubectl", "wait", "--for=condition=established", "crd", "--all");
    }

    /** Runs a client of this server, which must succeed, and returns what it printed. */
    String run(String... command) {
        return daemons.run(client, List.of(command));
    }

    boolean succeeds(String... command) {
        return daemons.start("probe", client, List.of(command)).onExit().join().exitValue() == 0;
    }

    /** Makes a namespace as k8s/namespace.yaml has it, but for its name. */
    void makeNamespace(String name) {
        apply(Project.text("k8s/namespace.yaml").replace("name: yendor", "name: " + name));
    }

    String apply(String manifests, String... options) {
        var command = List.of("kubectl", "apply", "--filename", daemons.write("applied.yaml", manifests));
        return daemons.run(client, Daemons.command(command, options));
    }

    /** @param kinds with commas between them */
    Manifests read(String namespace, String kinds) {
        String list = run("kubectl", "get", kinds, "--namespace", namespace, "--output=json");
        return new Manifests(
                Project.each(Project.yaml(list).get(0).path("items")).toList());
    }

    String certificate() {
        return Scratch.call(() -> Files.readString(daemons.folder.resolve("apiserver.crt")));
    }
}
