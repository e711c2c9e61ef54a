package dev.yendor.render.task;

/** Where episodes come from. A seed picks the level, and the start in it. Threads may share this. */
public interface Levels {
    Course course(long seed);

    /** @param course the one that this seed gives */
    default Episode start(Course course, long seed) {
        return course.start();
    }
}
