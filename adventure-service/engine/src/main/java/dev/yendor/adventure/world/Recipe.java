package dev.yendor.adventure.world;

/** Two items that, in either order, make a third. */
public record Recipe(int first, int second, int product) {
    public int ingredients() {
        return 1 << first | 1 << second;
    }

    @Override
    public String toString() {
        return "" + Items.letter(first) + Items.letter(second) + Items.letter(product);
    }
}
