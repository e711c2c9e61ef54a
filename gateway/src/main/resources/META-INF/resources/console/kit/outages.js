// Why a request got no answer, and when whatever was away has come back.

import { address } from "./address.js";
import { review, snapshot } from "./ties.js";

const PATIENCE = 5000;

/** How many good replies have come: from each service, and under "" from any. @type {Map<string, number>} */
const answers = new Map();

/** @param {string} service As a route's path or the statistics name it. */
export function noteAnswer(service) {
  for (const name of ["", service.replace(/s$|-service$/, "")]) answers.set(name, (answers.get(name) ?? 0) + 1);
  review();
}

/**
 * A browser does not say why a request failed, so the server is asked for a small file before it is blamed.
 * @param {Error} error
 */
export async function whyUnanswered(error) {
  if (error.name === "TimeoutError") return { code: "timeout", detail: "The server took too long to answer." };
  try {
    await fetch(address("/console/amulet.svg"), { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
    return { code: "broken-off", detail: "The request broke off, though the server is up." };
  } catch {
    return { code: "unreachable", detail: "The server cannot be reached." };
  }
}

/**
 * If a problem says that something is away: what that is, and the function that says whether it has answered since.
 * @param {{status: number, code: string, message: string}} problem
 */
export function outageIn({ status, code, message }) {
  const service =
    status >= 502 ? message.match(/^The (\w+) service (is not available|has stopped answering)/)?.[1] : "";
  if (!service && code !== "unreachable") return undefined;
  return {
    what: service ? `the ${service} service` : "the server",
    isOver: snapshot(() => answers.get(service ?? "")),
  };
}
