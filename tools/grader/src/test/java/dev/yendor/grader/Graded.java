package dev.yendor.grader;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yendor.command.Commands;
import dev.yendor.grader.report.JsonReport;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;

/** What {@code yendor grade --json} said of a program. */
record Graded(int status, JsonReport report) {

    static Graded run(Path program, String... options) throws IOException {
        var out = new StringWriter();
        int status = Commands.run(
                new CommandLine(new GradeCommand()).setOut(new PrintWriter(out, true)),
                Stream.concat(Stream.of(program.toString(), "--json"), Stream.of(options))
                        .toArray(String[]::new));
        return new Graded(status, new ObjectMapper().readValue(out.toString(), JsonReport.class));
    }

    /** The detail of each check that failed, by its name. */
    Map<String, String> failures() {
        assertThat(status).as(report.reason()).isEqualTo(report.passed() ? 0 : 1);
        return report.checks().stream()
                .filter(check -> !check.passed())
                .collect(Collectors.toMap(JsonReport.Entry::name, JsonReport.Entry::detail));
    }

    String detail(String name) {
        return check(name).detail();
    }

    String verdict(String name) {
        return check(name).verdict();
    }

    private JsonReport.Entry check(String name) {
        return report.checks().stream()
                .filter(check -> check.name().equals(name))
                .findAny()
                .orElseThrow();
    }
}
