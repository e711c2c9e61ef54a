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
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The files under k8s/monitoring, and a real Prometheus that runs them. */
final class Monitoring {
    static final String RULES = "k8s/monitoring/prometheus/alerts.yml";

    private static final String CONFIG = "k8s/monitoring/prometheus/prometheus.yml";
    private static final String DISCOVERY = "/scrape_configs/0/dns_sd_configs/0";

    private final Api api;

    /** Starts Prometheus with the project's configuration, but scraping often, and with addresses in place of DNS. */
    Monitoring(Daemons daemons, UnaryOperator<String> addressOfName) {
        ObjectNode config = (ObjectNode) config();
        config.putObject("global").put("scrape_interval", "2s").put("evaluation_interval", "2s");
        config.putArray("rule_files").add(Project.ROOT.resolve(RULES).toString());
        ObjectNode job = (ObjectNode) config.at("/scrape_configs/0");
        ArrayNode targets = job.putArray("static_configs");
        for (String name : scrapedNames()) {
            ObjectNode target = targets.addObject();
            target.putArray("targets").add(addressOfName.apply(name));
            target.putObject("labels").put("__meta_dns_name", name);
        }
        job.remove("dns_sd_configs");
        String address = "127.0.0.1:" + Scratch.ports();
        daemons.start(
                "prometheus",
                Map.of(),
                List.of(
                        "prometheus", "--config.file=" + daemons.write("prometheus.yml", config.toString()),
                        "--storage.tsdb.path=prometheus", "--web.listen-address=" + address));
        api = new Api("http://" + address);
    }

    /** Whether a query, as Grafana would send it, gives at least one number. */
    boolean hasData(String query) {
        String filled = query.replace("$__rate_interval", "5m").replace("$__range", "1h");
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
        return Project.filesUnder("k8s/monitoring/dashboards");
    }

    static List<JsonNode> alerts() {
        return Project.yaml(Project.text(RULES)).get(0).findParents("alert");
    }

    private static JsonNode config() {
        return Project.yaml(Project.text(CONFIG)).get(0);
    }
}
