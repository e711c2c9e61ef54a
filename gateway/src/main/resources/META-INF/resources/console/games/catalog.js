// The games that the services have, as they describe them.

import { get } from "../kit/api.js";

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"integer" | "boolean" | "string"} type
 * @property {string} description
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [default]
 */

/**
 * @typedef {object} Description
 * @property {string} game
 * @property {string} path
 * @property {string} rules
 * @property {Option[]} options
 * @property {Record<string, string>} request
 * @property {string} [optionsField]
 * @property {boolean} firstPerson
 */

export const TEXT_SERVICES = ["rogue", "adventure"];
export const TASK_SERVICES = ["render"];

/** By service. @type {Map<string, Description[]>} */
const known = new Map();

/**
 * Asks each service once. One that is down hinders only its own games, unless none answers.
 * @param {string[]} services
 * @param {AbortSignal} signal
 */
export async function readCatalog(services, signal) {
  const answers = await Promise.allSettled(
    services.map(async (service) => {
      if (!known.has(service)) known.set(service, (await get(`/v1/${service}/games/kinds`, signal)).items);
    }),
  );
  const games = services.flatMap((service) => known.get(service) ?? []);
  if (!games.length && answers[0].status === "rejected") throw answers[0].reason;
  return games;
}

/**
 * A game whose service has been read.
 * @param {string} name
 */
export function described(name) {
  return [...known.values()].flat().find(({ game }) => game === name);
}

/**
 * @param {Description} description
 * @param {string} option
 */
export function takes({ options }, option) {
  return options.some(({ name }) => name === option);
}
