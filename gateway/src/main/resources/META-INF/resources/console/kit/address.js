// Behind a proxy the gateway may be under a path, so nothing here names the root of the site.

const GATEWAY = new URL("../../", import.meta.url);

/**
 * The whole URL of one of the gateway's paths.
 * @param {string} path Such as `/v1/stats`.
 */
export function address(path) {
  return GATEWAY.href + path.slice(1);
}
