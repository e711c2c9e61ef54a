package dev.yendor.gateway;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;

/** Starts the gateway. */
@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Quarkus would refuse a malformed URL with an empty reply. RequestIds does it with a problem document.
        System.setProperty("vertx.disableURIValidation", "true");
        Quarkus.run(args);
    }
}
