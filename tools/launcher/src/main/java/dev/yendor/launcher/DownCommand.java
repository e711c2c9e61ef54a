package dev.yendor.launcher;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code yendor down}. */
@Command(name = "down", description = "Stop what 'up' started. The data stays.")
public final class DownCommand implements Callable<Integer> {
    @Mixin
    DataFolder data;

    @Override
    public Integer call() throws IOException {
        System.err.println(
                LocalStack.stop(data) ? "Yendor has stopped." : "Nothing is running from " + data.path() + ".");
        return 0;
    }
}
