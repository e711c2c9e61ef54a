package dev.yendor.benchmarks;

import java.util.List;

/** A group of measurements that can be run by name. */
public interface Part {
    String name();

    List<Figure> measure() throws Exception;
}
