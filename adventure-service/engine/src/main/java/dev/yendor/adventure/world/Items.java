package dev.yendor.adventure.world;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Items are the numbers 0 to 25, written A to Z. A set of them is an {@code int} with one bit for each. */
public final class Items {
    public static final int COUNT = 26;

    /** A to J, which open rooms 0 to 9: a key's number is its room's. */
    public static final int KEYS = (1 << World.ROOMS) - 1;

    private Items() {}

    public static boolean has(int set, int item) {
        return (set >>> item & 1) != 0;
    }

    /** The lowest item of a set that is not empty. */
    public static int first(int set) {
        return Integer.numberOfTrailingZeros(set);
    }

    public static char letter(int item) {
        return (char) ('A' + item);
    }

    public static String letters(int set) {
        return each(set).mapToObj(item -> String.valueOf(letter(item))).collect(Collectors.joining());
    }

    public static IntStream each(int set) {
        return IntStream.iterate(set, rest -> rest != 0, rest -> rest & rest - 1)
                .map(Items::first);
    }

    /** The item that a letter of either case names, or -1. */
    static int named(int letter) {
        int item = (letter | 0x20) - 'a';
        return item >= 0 && item < COUNT ? item : -1;
    }

    static String withoutSpaces(String text) {
        return text.replaceAll("[\\s\\h]+", "");
    }
}
