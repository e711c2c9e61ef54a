/** {@code yendor key}: making API keys. */
@NullMarked
package dev.yendor.cli.key;

import org.jspecify.annotations.NullMarked;
