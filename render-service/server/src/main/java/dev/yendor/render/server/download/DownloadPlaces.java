package dev.yendor.render.server.download;

import dev.yendor.render.server.RenderLimits;
import dev.yendor.runtime.admission.BusyException;
import dev.yendor.runtime.admission.Leases;
import jakarta.inject.Singleton;

/** Each download holds a thread while its client reads, so their number is bounded. */
@Singleton
final class DownloadPlaces {
    private final Leases places;

    DownloadPlaces(RenderLimits limits) {
        places = new Leases(limits.downloads(), Leases.MOST);
    }

    Leases.Lease take(String owner) {
        return places.tryLease(owner)
                .orElseThrow(() -> new BusyException(
                        "busy",
                        "You have your share of the " + places.capacity()
                                + " downloads (yendor.limits.downloads). Try again shortly."));
    }
}
