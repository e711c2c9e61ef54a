package dev.yendor.env;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A part of the shared memory, which holds a column for each field with a row for each environment. Little-endian. */
final class Table {
    /** Columns start on a cache line. */
    private static final int ALIGNMENT = 64;

    private final ByteBuffer memory;
    private final int[] starts;
    private final int[] sizes;
    private final List<Column> columns = new ArrayList<>();

    /** A field, and where in the file its first row starts. */
    record Column(String name, String type, List<Integer> shape, int high, long offset) {}

    /** Adds a table to the end of a file. */
    Table(FileChannel file, List<Field> fields, int rows) throws IOException {
        long from = file.size();
        long size = 0;
        starts = new int[fields.size()];
        sizes = new int[fields.size()];
        for (Field field : fields) {
            starts[columns.size()] = (int) size;
            sizes[columns.size()] = (int) field.bytes();
            columns.add(new Column(field.name(), field.type(), field.shape(), field.high(), from + size));
            size += (field.bytes() * rows + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        }
        if (size > Integer.MAX_VALUE) {
            throw new BadInputException(Fault.of(
                    "too-large",
                    "one step's observations would take " + (size >> 20) + " MiB, and the limit is 2,047"));
        }
        memory = file.map(FileChannel.MapMode.READ_WRITE, from, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    List<Column> columns() {
        return columns;
    }

    /** For reading and writing by position only, since threads share it. */
    ByteBuffer memory() {
        return memory;
    }

    int at(int column, int row) {
        return starts[column] + row * sizes[column];
    }

    long getLong(int column, int row) {
        return memory.getLong(at(column, row));
    }

    void putLong(int column, int row, long value) {
        memory.putLong(at(column, row), value);
    }

    double getDouble(int column, int row, int nth) {
        return memory.getDouble(at(column, row) + nth * Double.BYTES);
    }

    void putDoubles(int column, int row, double... values) {
        for (int nth = 0; nth < values.length; nth++) {
            memory.putDouble(at(column, row) + nth * Double.BYTES, values[nth]);
        }
    }

    void putFlag(int column, int row, boolean value) {
        memory.put(at(column, row), (byte) (value ? 1 : 0));
    }

    /** Fills the rest of the row with zeros. */
    void putText(int column, int row, String text) {
        putBytes(column, row, Arrays.copyOf(text.getBytes(UTF_8), sizes[column]));
    }

    void putBytes(int column, int row, byte[] bytes) {
        memory.put(at(column, row), bytes, 0, Math.min(bytes.length, sizes[column]));
    }
}
