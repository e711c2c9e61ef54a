package dev.yendor.intcode.assembly;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program as assembly. The lines cover every cell once, in order. */
public record Listing(List<Line> lines) {

    /**
     * One instruction, or some data.
     *
     * @param size how many cells it covers
     * @param label the name of its address, if another line refers to it
     */
    public record Line(int address, int size, @Nullable String label, String text) {
        public boolean covers(long cell) {
            return cell >= address && cell < address + size;
        }
    }

    /** Text that the assembler accepts, with each line's address in a comment. */
    public String source() {
        var source = new StringBuilder();
        for (Line line : lines) {
            String head = line.label == null ? "" : line.label + ":";
            source.append(head).append(" ".repeat(Math.max(1, 9 - head.length())));
            source.append(line.text).append(" ".repeat(Math.max(1, 40 - line.text.length())));
            source.append("; ").append(line.address).append('\n');
        }
        return source.toString();
    }
}
