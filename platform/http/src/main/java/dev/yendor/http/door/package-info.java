/** What a request passes before it reaches a resource: its id, the shared secret and its announced size. */
@NullMarked
package dev.yendor.http.door;

import org.jspecify.annotations.NullMarked;
