package dev.yendor.benchmarks;

import java.util.List;

/** A group of measurements that can be run by name. */
public interface Part {
    String name();

    /** False for a part so long that it runs only when it is named. */
    default boolean runsByDefault() {
        return true;
    }

    List<Figure> measure() throws Exception;
}
