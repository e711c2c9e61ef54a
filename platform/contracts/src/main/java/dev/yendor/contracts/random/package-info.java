/** The project's only source of randomness: seeded, and the same on every JDK. */
@NullMarked
package dev.yendor.contracts.random;

import org.jspecify.annotations.NullMarked;
