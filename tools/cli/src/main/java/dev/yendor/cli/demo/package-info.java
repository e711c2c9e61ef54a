/** {@code yendor demo}: a short tour of every service, through the gateway. */
@NullMarked
package dev.yendor.cli.demo;

import org.jspecify.annotations.NullMarked;
