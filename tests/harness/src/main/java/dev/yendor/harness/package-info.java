/** Real things for tests and benchmarks to run against, all on loopback: a stack, PostgreSQL and an S3 server. */
@NullMarked
package dev.yendor.harness;

import org.jspecify.annotations.NullMarked;
