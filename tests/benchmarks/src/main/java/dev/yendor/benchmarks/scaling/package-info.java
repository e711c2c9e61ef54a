/** A simulation of a large farm: the real coordinator, Kafka, PostgreSQL and S3, with workers that wait in place of drawing. */
@NullMarked
package dev.yendor.benchmarks.scaling;

import org.jspecify.annotations.NullMarked;
