/** {@code yendor mcp}: the gateway's MCP server, over standard input and output. */
@NullMarked
package dev.yendor.cli.mcp;

import org.jspecify.annotations.NullMarked;
