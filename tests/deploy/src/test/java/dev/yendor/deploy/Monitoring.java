package dev.yendor.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Scratch;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The rules and dashboards, and a real Prometheus that runs them. */
final class Monitoring {
    static final String STRANGERS = "shop";
    static final String RULES = "k8s/chart/files/prometheus/alerts.yml";

    private static final String CONFIG = "k8s/chart/files/prometheus/prometheus.yml";
    private static final String DISCOVERY = "/scrape_configs/0/dns_sd_configs/0";

    private final Api api;

    /**
     * Starts the bundled Prometheus's pod, but scraping often, and with addresses in place of DNS. It also scrapes the same
     * JVMs as a stranger's job in the namespace {@link #STRANGERS}.
     */
    Monitoring(PodProcesses pods) {
        List<String> arguments = pods.arguments(pods.pod("prometheus"));
        String file = arguments.get(0).replace("--config.file=", "");
        ObjectNode config = (ObjectNode) Project.yaml(Project.text(file)).get(0);
        config.putObject("global").put("scrape_interval", "2s").put("evaluation_interval", "2s");
        ObjectNode job = (ObjectNode) config.at("/scrape_configs/0");
        ArrayNode targets = job.putArray("static_configs");
        for (String name : scrapedNames()) {
            ObjectNode target = targets.addObject();
            pods.addresses(name, scrapedPort()).forEach(target.putArray("targets")::add);
            target.putObject("labels").put("__meta_dns_name", name);
        }
        job.remove("dns_sd_configs");
        ObjectNode stranger = job.deepCopy().put("job_name", STRANGERS).put("scrape_interval", "4s");
        ((ObjectNode) stranger.at("/relabel_configs/1")).put("replacement", STRANGERS);
        config.withArray("scrape_configs").add(stranger);
        pods.daemons.write(file, config.toString());

        String address = "127.0.0.1:" + Scratch.ports();
        var command = new ArrayList<>(List.of("prometheus", "--web.listen-address=" + address));
        command.addAll(arguments);
        pods.daemons.start("prometheus", Map.of(), command);
        api = new Api("http://" + address);
    }

    /** Whether a query, as Grafana would send it, gives at least one number. */
    boolean hasData(String query, String namespace) {
        String filled = query.replace("$__rate_interval", "5m")
                .replace("$__range", "1h")
                .replace("$namespace", namespace);
        Reply reply = api.send("GET", "/api/v1/query?query=" + URLEncoder.encode(filled, UTF_8), null)
                .expect(200, 503);
        return reply.status() == 200
                && Project.each(reply.json().at("/data/result"))
                        .anyMatch(series -> !series.at("/value/1").asText().equals("NaN"));
    }

    static List<String> scrapedNames() {
        return Project.strings(config().at(DISCOVERY + "/names"));
    }

    static int scrapedPort() {
        return config().at(DISCOVERY + "/port").asInt();
    }

    static List<Path> dashboards() {
        return Project.filesUnder("k8s/chart/files/dashboards");
    }

    static List<JsonNode> alerts() {
        return Project.yaml(Project.text(RULES)).get(0).findParents("alert");
    }

    private static JsonNode config() {
        return Project.yaml(Project.text(CONFIG)).get(0);
    }
}
