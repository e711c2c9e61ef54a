import { address } from "./kit/address.js";
import { send } from "./kit/api.js";
import { showCurl } from "./kit/curl.js";
import { box, h } from "./kit/dom.js";
import { field, form } from "./kit/forms.js";
import { announceSession } from "./account.js";

/** @param {string} [reason] Why the last session ended. */
export function signInPage(reason) {
  showCurl("GET", "/v1/session");
  const key = h("input", { type: "password", name: "key", required: true, autocomplete: "current-password" });
  return h(
    "section",
    { className: "panel sign-in" },
    h("img", { src: address("/console/amulet.svg"), alt: "", width: 56, height: 56 }),
    h("h1", {}, "Sign in"),
    reason && box("notice", reason),
    h("p", { className: "quiet" }, "Your API key is traded for a cookie, and is not kept in the browser."),
    form("Sign in", () => send("POST", "/v1/session", { key: key.value }).then(announceSession), field("API key", key)),
  );
}
