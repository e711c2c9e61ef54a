import { act } from "../kit/api.js";
import { copyButton } from "../kit/copy.js";
import { box, fill, h } from "../kit/dom.js";
import { labelled, moment } from "../kit/format.js";
import { field, form, select } from "../kit/forms.js";
import { removeWhen, snapshot } from "../kit/ties.js";
import { own, panel } from "../kit/widgets.js";
import { formsOf } from "./downloads.js";
import { JOBS } from "./job.js";

/** By their seconds. */
const LIVES = { 3600: "An hour", 86400: "A day", 604800: "A week", 2592000: "30 days" };

/**
 * Makes a link to one of a job's downloads. The link is shown until it expires, or another is asked for.
 * @param {import("./job.js").Job} job
 * @param {() => string} layer The one to animate.
 */
export function sharePanel(job, layer) {
  const what = select("download", labelled(Object.keys(formsOf(job, layer()))));
  const life = Object.assign(select("expiresAfter", LIVES), { value: "86400" });
  const made = box("stack");
  const request = () => ({ download: formsOf(job, layer())[what.value], expiresAfter: Number(life.value) });

  async function makeLink() {
    const hasChanged = snapshot(request);
    const { url, expiresAt } = await act("POST", `${JOBS}/${job.id}/links`, request());
    const link = h("code", { className: "link" }, url);
    const notice = box(
      "notice stack",
      `Anyone who has this link can download it, with no key, until ${moment(expiresAt)}.`,
      box("line", link, copyButton(link, "Copy the link")),
    );
    fill(
      made,
      removeWhen(() => hasChanged() || Date.now() > Date.parse(expiresAt), notice),
    );
  }

  return own(
    panel(
      "Share",
      form("Make a link", makeLink, box("fields", field("Download", what), field("Works for", life))),
      made,
    ),
  );
}
