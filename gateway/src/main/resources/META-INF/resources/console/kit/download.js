import { address } from "./address.js";
import { lost, open } from "./api.js";
import { showCurl } from "./curl.js";
import { h } from "./dom.js";
import { whileBusy } from "./forms.js";
import { owned } from "./owner.js";

/**
 * A link to a file, which says so if the download fails. A browser alone would only list the failure among its downloads.
 * @param {string} label
 * @param {() => string} path
 * @param {Element} problems
 * @param {() => boolean} [isLarge] Such a file is not held in the page: once the server has agreed, the browser takes over.
 */
export function download(label, path, problems, isLarge = () => false) {
  const link = h("a", { className: "button", href: address(owned(path())), download: "" }, label);
  link.onpointerenter = link.onfocus = () => (link.href = address(owned(path())));
  link.onclick = (event) => {
    event.preventDefault();
    whileBusy(link, problems, async () => {
      const url = owned(path());
      showCurl("GET", path());
      const reply = await open(url);
      const name = reply.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1] ?? "";
      if (!isLarge()) return save(await reply.blob().catch(lost("The download was cut short.")), name);
      await reply.body?.cancel();
      h("a", { href: address(url), download: name }).click();
    });
  };
  return link;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
