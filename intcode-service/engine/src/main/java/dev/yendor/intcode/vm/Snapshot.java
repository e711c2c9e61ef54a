package dev.yendor.intcode.vm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * A machine as bytes, for storage. After a version byte comes one deflate stream: the flags and registers, the waiting
 * input, the number of cells in use, and each page of memory that is not all zero, behind its number. A last
 * byte says whether a wrap is still to be noted.
 */
public final class Snapshot {
    private static final int VERSION = 1;
    private static final int PAGE_CELLS = 512;
    private static final int NO_MORE_PAGES = -1;
    private static final long[] EMPTY_PAGE = new long[PAGE_CELLS];

    private Snapshot() {}

    /** @param reserve told how many more bytes the work is about to take, as {@link Host#reserve} is */
    public static byte[] of(Machine machine, LongConsumer reserve) {
        var bytes = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] more, int offset, int length) {
                // The buffer, which doubles, and the copy that is handed back.
                reserve.accept(5L * length / 2);
                super.write(more, offset, length);
            }
        };
        bytes.write(VERSION);
        var deflater = new Deflater(Deflater.BEST_SPEED);
        try (var out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater)))) {
            write(machine, out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    /** A new machine in the state that the bytes were taken from. */
    public static Machine restore(byte[] snapshot, Host host) {
        var bytes = new ByteArrayInputStream(snapshot);
        int version = bytes.read();
        if (version != VERSION) {
            throw new IllegalArgumentException("this release cannot read a machine stored in format " + version);
        }
        try (var in = new DataInputStream(new BufferedInputStream(new InflaterInputStream(bytes)))) {
            return read(in, host);
        } catch (IOException damaged) {
            throw new IllegalArgumentException("the stored machine is damaged", damaged);
        }
    }

    private static void write(Machine machine, DataOutputStream out) throws IOException {
        Core core = machine.core;
        out.writeBoolean(core.faultsOnOverflow);
        out.writeBoolean(machine.halted);
        out.writeBoolean(machine.atBreakpoint);
        out.writeLong(machine.fingerprint);
        out.writeLong(core.pc);
        out.writeLong(core.base);
        out.writeLong(core.steps);
        long[] input = core.waitingInput();
        out.writeInt(input.length);
        for (long value : input) {
            out.writeLong(value);
        }
        int used = machine.cellsInUse();
        out.writeInt(used);
        var page = ByteBuffer.allocate(PAGE_CELLS * Long.BYTES);
        for (int from = 0; from < used; from += PAGE_CELLS) {
            int cells = Math.min(PAGE_CELLS, used - from);
            if (!Arrays.equals(core.memory, from, from + cells, EMPTY_PAGE, 0, cells)) {
                out.writeInt(from / PAGE_CELLS);
                page.asLongBuffer().put(core.memory, from, cells);
                out.write(page.array(), 0, cells * Long.BYTES);
            }
        }
        out.writeInt(NO_MORE_PAGES);
        out.writeBoolean(core.watchesForWraps);
    }

    private static Machine read(DataInputStream in, Host host) throws IOException {
        Overflow overflow = in.readBoolean() ? Overflow.FAULT : Overflow.WRAP;
        boolean halted = in.readBoolean();
        boolean atBreakpoint = in.readBoolean();
        long fingerprint = in.readLong();
        long pc = in.readLong();
        long base = in.readLong();
        long steps = in.readLong();
        int waiting = in.readInt();
        host.reserve().accept(2L * Long.BYTES * waiting);
        long[] input = new long[waiting];
        for (int i = 0; i < waiting; i++) {
            input[i] = in.readLong();
        }
        int used = in.readInt();
        var core = new Core(host, overflow, new long[Machine.lengthFor(used, host)]);
        var page = ByteBuffer.allocate(PAGE_CELLS * Long.BYTES);
        for (int number = in.readInt(); number != NO_MORE_PAGES; number = in.readInt()) {
            int cells = Math.min(PAGE_CELLS, used - number * PAGE_CELLS);
            in.readFully(page.array(), 0, cells * Long.BYTES);
            page.asLongBuffer().get(core.memory, number * PAGE_CELLS, cells);
        }
        core.watchesForWraps = in.readBoolean();
        core.pc = pc;
        core.base = base;
        core.steps = steps;
        core.feed(input);
        var machine = new Machine(core, fingerprint);
        machine.halted = halted;
        machine.atBreakpoint = atBreakpoint;
        return machine;
    }
}
