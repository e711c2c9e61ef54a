package dev.yendor.adventure.world;

import org.jspecify.annotations.Nullable;

/**
 * Where the player and every item are.
 *
 * <p>An item's place is a number of four bits: a room, {@link #HAND} or {@link #NOWHERE}. The places are kept as four
 * sets of items, one for each of those bits, two to a {@code long}. So a state is small enough to keep by the million,
 * and the contents of any place are a few operations away.
 *
 * @param won whether room 9 has ever been entered
 */
public record State(long lowBits, long highBits, int room, boolean won) {
    public static final int HAND = 10;
    public static final int NOWHERE = 15;

    private static final int ALL = (1 << Items.COUNT) - 1;

    /** The player in room 0, in a world with no items. */
    static final State EMPTY = new State(spread(ALL, 3), spread(ALL, 3), 0, false);

    public int itemsAt(int place) {
        long same = ~(lowBits ^ spread(ALL, place)) & ~(highBits ^ spread(ALL, place >> 2));
        return (int) (same & same >>> 32) & ALL;
    }

    public int held() {
        return itemsAt(HAND);
    }

    public int placeOf(int item) {
        return gather(lowBits, item) | gather(highBits, item) << 2;
    }

    /** This state with a set of items moved, whatever the rules say. */
    public State move(int items, int place) {
        long others = ~spread(items, 3);
        return new State(
                lowBits & others | spread(items, place), highBits & others | spread(items, place >> 2), room, won);
    }

    State enter(int next) {
        return new State(lowBits, highBits, next, won || next == World.GOAL);
    }

    /** A record's own hash would fold the two halves of each number together, and most states would collide. */
    @Override
    public int hashCode() {
        long mixed = (lowBits * 0x9e3779b97f4a7c15L + Long.rotateLeft(highBits, 17) + room) * 0xbf58476d1ce4e5b9L;
        return (int) (mixed ^ mixed >>> 32);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State that
                && lowBits == that.lowBits
                && highBits == that.highBits
                && room == that.room
                && won == that.won;
    }

    /** The room, {@code +} if won or else {@code -}, and a hexadecimal digit for each item's place. */
    public String save() {
        var text = new StringBuilder().append(room).append(won ? '+' : '-');
        for (int item = 0; item < Items.COUNT; item++) {
            text.append(Character.forDigit(placeOf(item), 16));
        }
        return text.toString();
    }

    public static State restore(String saved) {
        var state = new State(0, 0, saved.charAt(0) - '0', saved.charAt(1) == '+');
        for (int item = 0; item < Items.COUNT; item++) {
            state = state.move(1 << item, Character.digit(saved.charAt(2 + item), 16));
        }
        return state;
    }

    /** The set in the lower half if bit 0 of {@code bits} is on, and in the upper half if bit 1 is. */
    private static long spread(int items, int bits) {
        return items * ((bits & 1) | (bits & 2L) << 31);
    }

    private static int gather(long halves, int item) {
        return (int) (halves >>> item & 1 | halves >>> 31 + item & 2);
    }
}
