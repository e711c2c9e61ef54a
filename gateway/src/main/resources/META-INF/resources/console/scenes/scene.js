// A stored scene, as every part of the console knows it.

/**
 * @typedef {object} Scene
 * @property {string} id
 * @property {string} [name]
 * @property {string} entry
 * @property {number | string} [seed]
 * @property {string} createdAt
 * @property {string} dialect
 * @property {number} width
 * @property {number} height
 * @property {number} mapWidth
 * @property {number} mapHeight
 * @property {{heading: number}} start
 * @property {import("../kit/api.js").Fault[]} warnings
 */

export const SCENES = "/v1/render/scenes";

/** @param {Scene} scene */
export function titleOf({ name, seed, entry }) {
  return name ?? (seed === undefined ? entry : `Made from the seed ${seed}`);
}
