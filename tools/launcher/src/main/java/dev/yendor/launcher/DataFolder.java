package dev.yendor.launcher;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Where a local stack keeps its state, its logs and the record of what is running. */
public final class DataFolder {
    static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description =
                    "The folder for state and logs. Default: YENDOR_DATA; else ~/.local/share/yendor, or .yendor in a checkout.")
    Path given = Optional.ofNullable(System.getenv("YENDOR_DATA"))
            .filter(name -> !name.isEmpty())
            .map(Path::of)
            .orElseGet(() -> DefaultData.here().path());

    /**
     * What the supervisor has started.
     *
     * @param started whether every process has been ready
     */
    record ProcessList(String url, long supervisor, boolean started, List<ProcessEntry> processes) {}

    record ProcessEntry(String name, long pid, int port) {}

    Path path() {
        try {
            return given.toRealPath();
        } catch (IOException absent) {
            return given.toAbsolutePath().normalize();
        }
    }

    /** Before a start, takes data that lies in a release's own folder out of harm's way. */
    void moveOutOfRelease() {
        DefaultData usual = DefaultData.here();
        boolean running = processList().stream()
                .flatMap(list -> list.processes().stream())
                .anyMatch(member -> process(member.pid()).isPresent());
        if (given.equals(usual.besideCommand()) && !running && !isSupervised()) {
            usual.moveOutOfRelease().ifPresent(System.err::println);
            given = usual.path();
        }
    }

    Path log(String process) {
        return path().resolve("logs").resolve(process + ".log");
    }

    /** A JVM option on each of the stack's processes. It tells them from a stranger that has been given an old pid. */
    String mark() {
        return "-Dyendor.data=" + path();
    }

    /** The process with this pid, if it is alive and one of this stack's. */
    Optional<ProcessHandle> process(long pid) {
        return ProcessHandle.of(pid)
                .filter(process -> process.info().commandLine().orElse("").contains(mark() + " "));
    }

    Optional<ProcessList> processList() {
        try {
            return Optional.of(JSON.readValue(Files.readAllBytes(processListFile()), ProcessList.class));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    /** The gateway's URL, if a stack is up in this folder. */
    public Optional<String> url() {
        return processList()
                .filter(processList -> processList.started() && isSupervised())
                .map(ProcessList::url);
    }

    void write(ProcessList processList) throws IOException {
        Path draft = Files.write(path().resolve("processes.json.new"), JSON.writeValueAsBytes(processList));
        Files.move(draft, processListFile(), StandardCopyOption.ATOMIC_MOVE);
    }

    void forgetProcessList() throws IOException {
        Files.deleteIfExists(processListFile());
    }

    /** Takes the folder for as long as this process lives, or until the lock's channel is closed. */
    Optional<FileLock> tryLock() throws IOException {
        Files.createDirectories(path().resolve("logs"));
        FileChannel channel =
                FileChannel.open(path().resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        FileLock lock = channel.tryLock();
        if (lock == null) {
            channel.close();
        }
        return Optional.ofNullable(lock);
    }

    boolean isSupervised() {
        try {
            Optional<FileLock> lock = tryLock();
            if (lock.isPresent()) {
                lock.get().channel().close();
            }
            return lock.isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the gateway shows the services. It is made once, and only the folder's owner can read it. */
    String secret() throws IOException {
        Path file = path().resolve("secret");
        if (!Files.exists(file) || Files.size(file) == 0) {
            Files.deleteIfExists(file);
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            Files.writeString(file, HexFormat.of().formatHex(new SecureRandom().generateSeed(24)));
        }
        return Files.readString(file).strip();
    }

    private Path processListFile() {
        return path().resolve("processes.json");
    }
}
