package dev.yendor.cli.intcode;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.yendor.command.WholeFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.vm.Host;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/** A machine in a file: a line that says what the file is, a CRC-32, and the {@link Snapshot} that it is of. */
final class SavedMachine {
    private static final byte[] MARK = "Yendor Intcode machine\n".getBytes(US_ASCII);

    private SavedMachine() {}

    static void write(Machine machine, Path file) throws IOException {
        byte[] snapshot = Snapshot.of(machine, bytes -> {});
        WholeFile.write(file, out -> {
            out.write(MARK);
            out.write(checksum(snapshot));
            out.write(snapshot);
        });
    }

    static Machine read(Path file, Host host) throws IOException {
        if (Files.isDirectory(file)) {
            throw refusal(file, "this is a folder; name a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (!Arrays.equals(in.readNBytes(MARK.length), MARK)) {
                throw refusal(file, "this is not a machine that --save wrote");
            }
            byte[] checksum = in.readNBytes(Integer.BYTES);
            byte[] snapshot = in.readAllBytes();
            if (!Arrays.equals(checksum, checksum(snapshot))) {
                throw refusal(file, "the saved machine is damaged or cut short");
            }
            return HostOptions.namingTheLimit(() -> Snapshot.restore(snapshot, host));
        } catch (IllegalArgumentException unreadable) {
            throw refusal(file, String.valueOf(unreadable.getMessage()));
        }
    }

    private static byte[] checksum(byte[] bytes) {
        var crc = new CRC32();
        crc.update(bytes);
        return ByteBuffer.allocate(Integer.BYTES).putInt((int) crc.getValue()).array();
    }

    private static BadInputException refusal(Path file, String message) {
        return new BadInputException(Fault.in(file.toString(), "bad-machine", message));
    }
}
