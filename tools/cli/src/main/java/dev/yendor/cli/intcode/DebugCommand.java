package dev.yendor.cli.intcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.intcode.vm.Machine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "debug", description = "Step through a program, with breakpoints and watches. Type help for commands.")
final class DebugCommand implements Callable<Integer> {
    @Mixin
    SourceFile file;

    @Mixin
    MachineOptions options;

    @Override
    public Integer call() throws IOException {
        Machine machine = options.prepare(options.host.load(file.program()));
        var debugger = new Debugger(machine, options::show, System.out);
        var keyboard = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        debugger.showPosition();
        String line;
        do {
            options.host.warnOf(machine.firstWrap());
            System.out.print(System.console() == null ? "" : "(intcode) ");
            System.out.flush();
            line = keyboard.readLine();
        } while (line != null && debugger.obey(line));
        return 0;
    }
}
