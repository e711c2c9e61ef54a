package dev.yendor.env;

import java.util.List;

/**
 * One value or array that each environment has in the shared memory.
 *
 * @param type as NumPy names it, or {@code text} for UTF-8 that ends at a zero byte
 * @param high the greatest value of an observation, whose least is 0
 */
record Field(String name, String type, List<Integer> shape, int high) {
    static Field of(String name, String type, Integer... shape) {
        return new Field(name, type, List.of(shape), 0);
    }

    static Field observed(String name, String type, int high, Integer... shape) {
        return new Field(name, type, List.of(shape), high);
    }

    long bytes() {
        int each = switch (type) {
            case "uint16" -> Short.BYTES;
            case "int32" -> Integer.BYTES;
            case "int64", "uint64", "float64" -> Long.BYTES;
            default -> 1;
        };
        return shape.stream().mapToLong(side -> side).reduce(each, (product, side) -> product * side);
    }
}
