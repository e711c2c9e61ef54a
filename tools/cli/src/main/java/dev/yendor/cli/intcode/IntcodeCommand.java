package dev.yendor.cli.intcode;

import picocli.CommandLine.Command;

/** The parent of the Intcode commands. */
@Command(
        name = "intcode",
        description = "Run, network, debug, assemble and disassemble Intcode, and solve scaffolds.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            RunCommand.class,
            NetworkCommand.class,
            ScaffoldCommand.class,
            AsmCommand.class,
            DisasmCommand.class,
            DebugCommand.class
        })
public final class IntcodeCommand {}
