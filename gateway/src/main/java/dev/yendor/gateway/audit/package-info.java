/** The record of who changed what. */
@NullMarked
package dev.yendor.gateway.audit;

import org.jspecify.annotations.NullMarked;
