/** One OpenAPI document for everything, joined from those that the services generate. */
@NullMarked
package dev.yendor.gateway.describe;

import org.jspecify.annotations.NullMarked;
