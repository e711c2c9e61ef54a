/** One exchange with a model: the prompt, the call to its server, and what its reply means. */
@NullMarked
package dev.yendor.eval.chat;

import org.jspecify.annotations.NullMarked;
