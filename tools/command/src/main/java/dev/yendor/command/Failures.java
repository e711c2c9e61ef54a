package dev.yendor.command;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into a message and an exit status. A user never sees a stack trace. */
public final class Failures {
    private static final int NO = 1;
    private static final int BAD_INPUT = 2;

    private Failures() {}

    public static int ofUsage(ParameterException failure, String[] args) {
        CommandLine command = failure.getCommandLine();
        String message = failure.getMessage();
        if (failure instanceof UnmatchedArgumentException unknown
                && !unknown.getSuggestions().isEmpty()) {
            message += ". Did you mean " + unknown.getSuggestions().get(0) + "?";
        }
        return report(command, message + "\nSee '" + command.getCommandSpec().qualifiedName() + " --help'.", BAD_INPUT);
    }

    public static int ofRun(Throwable failure, CommandLine command) {
        Throwable cause = causeOf(failure);
        boolean badInput = cause instanceof BadInputException || cause instanceof FileSystemException;
        return report(command, describe(failure), badInput ? BAD_INPUT : NO);
    }

    public static String describe(Throwable failure) {
        Throwable cause = causeOf(failure);
        if (cause instanceof BadInputException refusal) {
            return refusal.faults().stream().map(Fault::describe).collect(Collectors.joining("\n"));
        }
        if (cause instanceof FileSystemException file) {
            return file.getFile() + ": " + reason(file);
        }
        boolean explained = cause instanceof FailedException || cause instanceof IOException;
        return explained && cause.getMessage() != null ? cause.getMessage() : cause.toString();
    }

    private static Throwable causeOf(Throwable failure) {
        return failure instanceof UncheckedIOException wrapper ? requireNonNull(wrapper.getCause()) : failure;
    }

    private static String reason(FileSystemException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file of that name is in the way";
        }
        return requireNonNullElse(failure.getReason(), "cannot be used");
    }

    private static int report(CommandLine command, String message, int status) {
        if (command.getCommand() instanceof OwnErrors own) {
            return own.report(message, command.getErr());
        }
        command.getErr().println("yendor: " + message);
        return status;
    }
}
