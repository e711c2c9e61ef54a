package dev.yendor.cli.adventure;

import picocli.CommandLine.Command;

/** {@code yendor adventure}. */
@Command(
        name = "adventure",
        description = "Judge, play, solve or generate a game of keys and recipes.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {JudgeCommand.class, PlayCommand.class, SolveCommand.class, GenerateCommand.class})
public final class AdventureCommand {}
