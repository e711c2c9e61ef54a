package dev.yendor.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yendor.command.Commands;
import dev.yendor.grader.report.JsonReport;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;

/** What {@code yendor grade --json} said of a program. */
record Graded(int status, JsonReport report) {

    static Graded run(Path program, String... options) throws IOException {
        var out = new ByteArrayOutputStream();
        PrintStream real = System.out;
        System.setOut(new PrintStream(out, true, UTF_8));
        try {
            int status = Commands.run(
                    new CommandLine(new GradeCommand()),
                    Stream.concat(Stream.of(program.toString(), "--json"), Stream.of(options))
                            .toArray(String[]::new));
            return new Graded(status, new ObjectMapper().readValue(out.toByteArray(), JsonReport.class));
        } finally {
            System.setOut(real);
        }
    }

    /** The detail of each check that failed, by its name. */
    Map<String, String> failures() {
        assertThat(status).isEqualTo(report.passed() ? 0 : 1);
        return report.checks().stream()
                .filter(check -> !check.passed())
                .collect(Collectors.toMap(JsonReport.Entry::name, JsonReport.Entry::detail));
    }

    String detail(String name) {
        return report.checks().stream()
                .filter(check -> check.name().equals(name))
                .findAny()
                .orElseThrow()
                .detail();
    }
}
