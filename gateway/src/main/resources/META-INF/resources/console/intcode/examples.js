import { get } from "../kit/api.js";

/**
 * One of the files in the project's examples/intcode, which the build puts beside the console.
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function example(name) {
  return (await get(`/console/examples/${name}`)).text();
}
