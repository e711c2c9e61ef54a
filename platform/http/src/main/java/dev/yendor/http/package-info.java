/** What a resource uses to learn who is calling, read JSON, refuse, page and take its share of the processor. */
@NullMarked
package dev.yendor.http;

import org.jspecify.annotations.NullMarked;
