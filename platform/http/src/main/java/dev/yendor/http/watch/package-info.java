/** How an operator watches a process: the management port, traces, and the totals behind the gateway's statistics. */
@NullMarked
package dev.yendor.http.watch;

import org.jspecify.annotations.NullMarked;
