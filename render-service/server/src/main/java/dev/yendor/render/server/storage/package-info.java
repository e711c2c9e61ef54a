/** The frame store, in a folder or an S3 bucket, and the names and layout of what is in it. */
@NullMarked
package dev.yendor.render.server.storage;

import org.jspecify.annotations.NullMarked;
