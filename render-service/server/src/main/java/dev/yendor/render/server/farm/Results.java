package dev.yendor.render.server.farm;

import dev.yendor.render.server.Channels;
import dev.yendor.render.server.letters.Consuming;
import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.store.Database;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Records the workers' reports, as many in one round as have arrived. */
@ApplicationScoped
class Results {
    private final Database database;
    private final Dispatcher dispatcher;
    private final FarmMeters meters;
    private final Consuming consuming;

    Results(Database database, Dispatcher dispatcher, FarmMeters meters, Consuming consuming) {
        this.database = database;
        this.dispatcher = dispatcher;
        this.meters = meters;
        this.consuming = consuming;
    }

    @Incoming(Channels.RESULTS_IN)
    @Blocking
    void record(ConsumerRecords<String, byte[]> records) {
        Map<ConsumerRecord<String, byte[]>, ChunkReport> reports = new LinkedHashMap<>();
        records.forEach(
                record -> consuming.parse(record, ChunkReport.class).ifPresent(report -> reports.put(record, report)));
        reports.values().forEach(meters::heard);
        consuming.process(
                reports.keySet(),
                () -> database.change(transaction -> dispatcher.round(
                        transaction,
                        (ledger, scheduler) -> reports.values().forEach(report -> {
                            ledger.loadChunk(report.chunk());
                            scheduler.hear(report);
                        }))));
    }
}
