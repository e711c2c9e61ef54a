package dev.yendor.env;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * An environment's state as its user gets it: {@code YSN}, the format's version, the kind's identity after its length,
 * the seed, the state, and a CRC-32 of all that.
 */
record Snapshot(long seed, byte[] state) {
    private static final byte[] MAGIC = "YSN".getBytes(US_ASCII);
    private static final byte VERSION = 1;
    private static final int FRAME_BYTES = MAGIC.length + 2 + Long.BYTES + Integer.BYTES;

    static byte[] write(String identity, long seed, byte[] state) {
        ByteBuffer out = ByteBuffer.allocate(FRAME_BYTES + identity.length() + state.length);
        out.put(MAGIC)
                .put(VERSION)
                .put((byte) identity.length())
                .put(identity.getBytes(US_ASCII))
                .putLong(seed)
                .put(state);
        return out.putInt(checksum(out.array())).array();
    }

    /** @throws BadInputException if the bytes are damaged, or of another kind of environment */
    static Snapshot read(String identity, byte[] bytes) {
        require(
                bytes.length >= FRAME_BYTES && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length),
                "this is not a Yendor snapshot");
        ByteBuffer in = ByteBuffer.wrap(bytes, MAGIC.length, bytes.length - MAGIC.length - Integer.BYTES);
        require(
                checksum(bytes) == ByteBuffer.wrap(bytes).getInt(in.limit()),
                "the snapshot is damaged: its checksum is wrong");
        require(in.get() == VERSION, "the snapshot was made by a later release of Yendor");
        byte[] madeIn = new byte[Math.min(in.get() & 0xff, bytes.length - FRAME_BYTES)];
        in.get(madeIn);
        String other = new String(madeIn, US_ASCII);
        require(other.equals(identity), "the snapshot is of " + other + ", and this environment is " + identity);
        return new Snapshot(in.getLong(), Arrays.copyOfRange(bytes, in.position(), in.limit()));
    }

    private static int checksum(byte[] snapshot) {
        var sum = new CRC32();
        sum.update(snapshot, 0, snapshot.length - Integer.BYTES);
        return (int) sum.getValue();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException(Fault.of("bad-snapshot", otherwise));
        }
    }
}
