package dev.yendor.cli.demo;

import dev.yendor.cli.client.Gateway;
import java.io.IOException;
import java.nio.file.Path;

/** One service's part of the demo. It prints a few lines, and throws if anything is not as it should be. */
interface DemoStep {
    /** @param folder where to leave whatever it makes; it exists */
    void run(Gateway gateway, Path folder) throws IOException;
}
