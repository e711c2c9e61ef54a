package dev.yendor.render.image;

import java.util.Arrays;

/** Builds deflate's code for literals and lengths from how often each occurs. */
final class Huffman {
    static final int SYMBOLS = 286;

    /** Three literals and a match then fit into one 64-bit write. */
    static final int LONGEST = 12;

    private static final int SYMBOL_BITS = 9;

    /** The caller's tally, which {@link #build} clears. */
    final int[] counts = new int[SYMBOLS];

    /** Each symbol's bits, in the order in which they are sent, shifted over a byte that holds their number. */
    final int[] codes = new int[SYMBOLS];

    private final int[] sorted = new int[SYMBOLS];
    private final int[] weights = new int[2 * SYMBOLS];
    private final int[] parents = new int[2 * SYMBOLS];
    private final int[] ofLength = new int[LONGEST + 1];

    /** Needs two symbols in use, and counts below 2²². */
    void build() {
        int used = 0;
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            if (counts[symbol] > 0) {
                sorted[used++] = counts[symbol] << SYMBOL_BITS | symbol;
            }
        }
        sort(used);
        Arrays.fill(counts, 0);
        countLengths(used);
        shorten();
        Arrays.fill(codes, 0);
        for (int length = LONGEST, rarest = 0; length > 0; length--) {
            for (int i = 0; i < ofLength[length]; i++) {
                codes[sorted[rarest++] & (1 << SYMBOL_BITS) - 1] = length;
            }
        }
        assignCanonically();
    }

    /** Shell's sort, since the library's may allocate. */
    private void sort(int used) {
        for (int gap = 40; gap > 0; gap /= 3) {
            for (int i = gap; i < used; i++) {
                int moved = sorted[i];
                int at = i;
                for (; at >= gap && sorted[at - gap] > moved; at -= gap) {
                    sorted[at] = sorted[at - gap];
                }
                sorted[at] = moved;
            }
        }
    }

    /** Joins the two lightest trees until one is left. Leaves and joined trees each queue up in order of weight. */
    private void countLengths(int used) {
        for (int leaf = 0; leaf < used; leaf++) {
            weights[leaf] = sorted[leaf] >>> SYMBOL_BITS;
        }
        int root = 2 * used - 2;
        for (int node = used, leaf = 0, tree = used; node <= root; node++) {
            weights[node] = 0;
            for (int child = 0; child < 2; child++) {
                int lightest = leaf < used && (tree == node || weights[leaf] <= weights[tree]) ? leaf++ : tree++;
                weights[node] += weights[lightest];
                parents[lightest] = node;
            }
        }
        int[] depths = weights;
        depths[root] = 0;
        Arrays.fill(ofLength, 0);
        for (int node = root - 1; node >= 0; node--) {
            depths[node] = depths[parents[node]] + 1;
            if (node < used) {
                ofLength[Math.min(LONGEST, depths[node])]++;
            }
        }
    }

    /** Codes that were cut to the longest length overfill the code space; lengthening others makes the room. */
    private void shorten() {
        int excess = -(1 << LONGEST);
        for (int length = 1; length <= LONGEST; length++) {
            excess += ofLength[length] << (LONGEST - length);
        }
        for (; excess > 0; excess--) {
            int length = LONGEST - 1;
            while (ofLength[length] == 0) {
                length--;
            }
            ofLength[LONGEST]--;
            ofLength[length]--;
            ofLength[length + 1] += 2;
        }
    }

    private void assignCanonically() {
        int[] next = ofLength;
        for (int length = 1, code = 0; length <= LONGEST; length++) {
            int count = ofLength[length];
            next[length] = code;
            code = (code + count) << 1;
        }
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            int length = codes[symbol];
            if (length > 0) {
                codes[symbol] = Integer.reverse(next[length]++) >>> (Integer.SIZE - length) << Byte.SIZE | length;
            }
        }
    }
}
