package dev.yendor.render.raycast;

import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** What the columns of each strip, one vector wide, have in common. Every band of a frame asks, so it is found once. */
final class Strips {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

    /** The rows in which some column is wall. */
    int[] first = new int[0];

    int[] end = new int[0];

    /** The rows in which every column is. */
    int[] solidFrom = new int[0];

    int[] solidTo = new int[0];

    /** Over this many rows, no column moves on by more than one texel. */
    int[] stretch = new int[0];

    void survey(Columns columns, int width) {
        int count = width / INTS.length();
        if (first.length < count) {
            first = new int[count];
            end = new int[count];
            solidFrom = new int[count];
            solidTo = new int[count];
            stretch = new int[count];
        }
        for (int strip = 0; strip < count; strip++) {
            first[strip] = least(columns.top, strip);
            end[strip] = most(columns.bottom, strip);
            solidFrom[strip] = most(columns.top, strip);
            solidTo[strip] = least(columns.bottom, strip);
            stretch[strip] = least(columns.stretch, strip);
        }
    }

    private static int least(int[] array, int strip) {
        return IntVector.fromArray(INTS, array, strip * INTS.length()).reduceLanes(MIN);
    }

    private static int most(int[] array, int strip) {
        return IntVector.fromArray(INTS, array, strip * INTS.length()).reduceLanes(MAX);
    }
}
