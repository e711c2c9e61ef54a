package dev.yendor.render.raycast;

/** The parts of a scene that move, as they are in one frame. The defaults show the scene as it was written. */
public interface Action {
    Action STILL = new Action() {};

    /** The frame of a thing that is not in its cell any more. */
    int GONE = -1;

    /** How far the door in a cell has slid aside, from 0 to 1. */
    default double opening(int cell) {
        return 0;
    }

    /** Which frame of its picture the thing in a cell shows, counting round and round; or {@link #GONE}. */
    default int frame(int cell) {
        return 0;
    }

    /** Adds whatever belongs to no cell. */
    default void place(Placement placement) {}
}
