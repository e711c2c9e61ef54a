/** What each owner has used of what is stored or spent, and how much it may. */
@NullMarked
package dev.yendor.runtime.usage;

import org.jspecify.annotations.NullMarked;
