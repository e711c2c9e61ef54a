package dev.yendor.store;

import dev.yendor.contracts.service.Service;
import dev.yendor.runtime.usage.OwnerLimit;
import dev.yendor.runtime.usage.Usage;
import io.quarkus.runtime.ApplicationConfig;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A service's usage, from all of its {@link UsageQuery}s. */
@Singleton
final class StoredUsage implements Usage.Source {
    private final Database database;
    private final String service;
    private final List<UsageQuery> queries;

    StoredUsage(Database database, ApplicationConfig application, Instance<UsageQuery.Provider> providers) {
        this.database = database;
        service = application.name().flatMap(Service::ofProcess).orElseThrow().shortName();
        queries = providers.stream()
                .flatMap(provider -> provider.usage().stream())
                .toList();
    }

    @Override
    public List<Usage> of(@Nullable String owner) {
        List<Usage> usage = new ArrayList<>();
        for (UsageQuery query : queries) {
            OwnerLimit limit = query.limit();
            database.read(sql -> query.run(sql, owner))
                    .forEach((holder, used) -> usage.add(new Usage(
                            holder, service, query.resource(), used, limit == null ? null : limit.of(holder))));
        }
        return usage;
    }
}
