// Who is signed in, in every tab, and whose things an admin is looking at.

import { Problem, get, send } from "./kit/api.js";
import { fill, h } from "./kit/dom.js";
import { closeStream } from "./kit/events.js";
import { action } from "./kit/forms.js";
import { attempt, notices } from "./kit/notices.js";
import { coalesced } from "./kit/timing.js";

/** @typedef {{owner: string, role: "player" | "reader" | "user" | "admin", keys: boolean}} Session */

const PATIENCE = 20_000;

/** Tabs share the cookie, so each says when it has changed. */
const tabs = new BroadcastChannel("yendor-session");

/** @returns {Promise<{session?: Session, whyEnded?: string}>} */
export async function whoIsIn() {
  try {
    return { session: await get("/v1/session", AbortSignal.timeout(PATIENCE)) };
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
    return { whyEnded: error.errors.find(({ code }) => code === "session-ended")?.message };
  }
}

/** @param {() => void} listener Called when this tab or another has signed in or out. */
export function onSignInOrOut(listener) {
  tabs.onmessage = listener;
  addEventListener("session", listener);
}

export function announceSession() {
  closeStream();
  tabs.postMessage("changed");
  dispatchEvent(new Event("session"));
}

/**
 * The owner whom an admin has chosen in this tab, or nothing.
 * @param {Session} session
 */
export function chosenOwner({ role, owner }) {
  return (role === "admin" && sessionStorage.getItem(`owner for ${owner}`)) || "";
}

/**
 * @param {Session} session
 * @param {() => void} onOwnerChosen
 */
export function accountTools(session, onOwnerChosen) {
  const problems = notices();
  const signOut = () => send("DELETE", "/v1/session").then(announceSession);
  return [
    session.role === "admin" && ownerChooser(session, problems, onOwnerChosen),
    h("span", {}, `${session.owner} · ${session.role}`),
    action("Sign out", signOut, problems),
    problems,
  ];
}

/**
 * Everyone who has a key or has things. The list is read again whenever it is about to be used.
 * @param {Session} session
 * @param {Element} problems
 * @param {() => void} onChosen
 */
function ownerChooser(session, problems, onChosen) {
  const owners = h("select", { name: "owner", ariaLabel: "Whose things to show" });

  async function list() {
    /** @type {[{items: string[]}, {items: {owner: string}[]}]} */
    const [keyed, usage] = await Promise.all([
      get("/v1/session/owners"),
      // While a service is down there is no usage, and those with keys can still be chosen.
      get("/v1/usage?owner=*").catch(() => ({ items: [] })),
    ]);
    const chosen = chosenOwner(session);
    const names = new Set([...keyed.items, ...usage.items.map(({ owner }) => owner), chosen]);
    const others = [...names].filter((name) => name && name !== session.owner).sort();
    const options = [
      h("option", { value: "" }, "My things"),
      ...others.map((value) =>
        h("option", { value }, `${value}'s things${keyed.items.includes(value) ? "" : " (no key)"}`),
      ),
    ];
    if (options.length !== owners.length || options.some((each, i) => each.text !== owners.options[i].text)) {
      fill(owners, options);
    }
    owners.value = chosen;
  }

  const refresh = coalesced(() => attempt(problems, list));
  owners.onfocus = refresh;
  owners.onchange = () => {
    sessionStorage.setItem(`owner for ${session.owner}`, owners.value);
    onChosen();
  };
  refresh();
  return owners;
}
