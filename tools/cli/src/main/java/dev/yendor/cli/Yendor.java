package dev.yendor.cli;

import dev.yendor.cli.adventure.AdventureCommand;
import dev.yendor.cli.contest.ContestCommand;
import dev.yendor.cli.demo.DemoCommand;
import dev.yendor.cli.deploy.ClusterSecretsCommand;
import dev.yendor.cli.deploy.SmokeCommand;
import dev.yendor.cli.eval.EvalCommand;
import dev.yendor.cli.intcode.IntcodeCommand;
import dev.yendor.cli.job.DeadLettersCommand;
import dev.yendor.cli.job.JobsCommand;
import dev.yendor.cli.job.RenderCommand;
import dev.yendor.cli.key.KeyCommand;
import dev.yendor.cli.key.UsageCommand;
import dev.yendor.cli.mcp.McpCommand;
import dev.yendor.cli.rogue.AmuletCommand;
import dev.yendor.cli.rogue.QuestCommand;
import dev.yendor.cli.rogue.WalkCommand;
import dev.yendor.cli.scene.CheckCommand;
import dev.yendor.cli.scene.Cub3dCommand;
import dev.yendor.cli.scene.PlayTaskCommand;
import dev.yendor.cli.verify.VerifyCommand;
import dev.yendor.command.Commands;
import dev.yendor.env.EnvCommand;
import dev.yendor.grader.GradeCommand;
import dev.yendor.launcher.DownCommand;
import dev.yendor.launcher.StatusCommand;
import dev.yendor.launcher.UpCommand;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. Exit status: 0 done, 1 a "no" (lost, invalid, failed), 2 bad usage or input. */
@Command(name = "yendor", description = "A self-hosted backend for grid games.", synopsisSubcommandLabel = "COMMAND")
public final class Yendor {
    private static final List<Class<?>> COMMANDS = List.of(
            // The platform
            UpCommand.class,
            DownCommand.class,
            StatusCommand.class,
            DemoCommand.class,
            RenderCommand.class,
            JobsCommand.class,
            DeadLettersCommand.class,
            KeyCommand.class,
            UsageCommand.class,
            SmokeCommand.class,
            ClusterSecretsCommand.class,

            // Scenes
            Cub3dCommand.class,
            CheckCommand.class,
            GradeCommand.class,

            // Games
            AdventureCommand.class,
            AmuletCommand.class,
            QuestCommand.class,
            WalkCommand.class,
            PlayTaskCommand.class,
            EnvCommand.class,

            // Contests and agents
            ContestCommand.class,
            VerifyCommand.class,
            EvalCommand.class,
            McpCommand.class,

            // Intcode
            IntcodeCommand.class,
            HelpCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Yendor() {}

    public static void main(String[] args) {
        System.exit(Cub3dCommand.isPlain(args) ? Cub3dCommand.runPlain(args) : run(args));
    }

    /** Runs a command line, and returns its exit status. */
    public static int run(String... args) {
        var line = new CommandLine(new Yendor());
        line.getCommandSpec().version("yendor " + Yendor.class.getPackage().getImplementationVersion());
        // Building every subcommand's model would take a good part of an offline command's time.
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command != HelpCommand.class)
                .filter(command -> args.length > 0
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        return Commands.run(line, args);
    }
}
