package dev.yendor.intcode.scaffold;

import java.util.Arrays;

/** The robot's way so far in a search: where it is, what it has covered, and a log to take steps back by. */
final class Trail {
    private final Scaffold scaffold;
    private final int[] visits;

    /** How often the link east of each place has been travelled, then the link south of it. */
    private final int[] links;

    private int[] log = new int[256];
    private int length;

    private int cellsLeft;
    private int stopsLeft;
    private int retraced;
    private long work;

    Trail(Scaffold scaffold) {
        this.scaffold = scaffold;
        visits = new int[scaffold.area()];
        links = new int[2 * scaffold.area()];
        log[0] = scaffold.start();
        visits[place()] = 1;
        cellsLeft = scaffold.size() - 1;
        stopsLeft = (int) scaffold.places()
                .filter(place -> place != scaffold.start() && scaffold.isStop(place))
                .count();
    }

    int place() {
        return log[length];
    }

    int length() {
        return length;
    }

    boolean coversAll() {
        return cellsLeft == 0;
    }

    /** The corners and dead ends not yet visited. Each needs a move of its own. */
    int stopsLeft() {
        return stopsLeft;
    }

    /** Every step ever taken, whether or not it was taken back. */
    long work() {
        return work;
    }

    boolean isOpen(int heading) {
        return scaffold.isSolid(scaffold.ahead(place(), heading));
    }

    boolean isNew(int heading) {
        return isOpen(heading) && links[link(place(), scaffold.ahead(place(), heading))] == 0;
    }

    /** Goes forward as far as it can, up to a distance, with at most so many steps in all over old ground. */
    int advance(int heading, int distance, int mostRetraced) {
        int moved = 0;
        while (moved < distance && (isNew(heading) || retraced < mostRetraced && isOpen(heading))) {
            enter(scaffold.ahead(place(), heading));
            moved++;
        }
        work += moved + 1;
        return moved;
    }

    private void enter(int next) {
        retraced += links[link(place(), next)]++ > 0 ? 1 : 0;
        if (visits[next]++ == 0) {
            cellsLeft--;
            stopsLeft -= scaffold.isStop(next) ? 1 : 0;
        }
        if (++length == log.length) {
            log = Arrays.copyOf(log, 2 * length);
        }
        log[length] = next;
    }

    void backTo(int earlierLength) {
        while (length > earlierLength) {
            int left = log[length--];
            retraced -= --links[link(place(), left)] > 0 ? 1 : 0;
            if (--visits[left] == 0) {
                cellsLeft++;
                stopsLeft += scaffold.isStop(left) ? 1 : 0;
            }
        }
    }

    private static int link(int from, int to) {
        return 2 * Math.min(from, to) + (Math.abs(from - to) == 1 ? 0 : 1);
    }
}
