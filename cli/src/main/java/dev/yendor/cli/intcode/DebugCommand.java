package dev.yendor.cli.intcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "debug", description = "Step through a program, with breakpoints and watches. Type help for commands.")
final class DebugCommand implements Callable<Integer> {
    @Mixin
    MachineOptions options;

    @Override
    public Integer call() throws IOException {
        var debugger = new Debugger(options.load(), options::show, System.out);
        var keyboard = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        debugger.showPosition();
        String line;
        do {
            System.out.print(System.console() == null ? "" : "(intcode) ");
            System.out.flush();
            line = keyboard.readLine();
        } while (line != null && debugger.obey(line));
        return 0;
    }
}
