// Numbers, times and ids, as people read them.

const COMPACT = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
  maximumFractionDigits: 1,
  ...{ roundingPriority: "lessPrecision" },
});
const RELATIVE = new Intl.RelativeTimeFormat("en", { style: "narrow" });

/** @param {number} value */
export function compact(value) {
  return COMPACT.format(value);
}

/** @param {number | string} value */
export function whole(value) {
  return BigInt(value).toLocaleString("en");
}

/** @param {number} count */
export function bytes(count) {
  const power = Math.min(4, Math.floor(Math.log2(count || 1) / 10));
  return `${Number((count / 1024 ** power).toFixed(1))} ${["B", "KiB", "MiB", "GiB", "TiB"][power]}`;
}

/**
 * How long ago a game or job was made. Its id is a UUIDv7, which begins with that time.
 * @param {string} id
 */
export function age(id) {
  const minutes = Math.floor((Date.now() - parseInt(id.replace("-", "").slice(0, 12), 16)) / 60_000);
  if (!(minutes >= 1)) return "just now";
  if (minutes < 60) return RELATIVE.format(-minutes, "minute");
  return minutes < 1440
    ? RELATIVE.format(-Math.floor(minutes / 60), "hour")
    : RELATIVE.format(-Math.floor(minutes / 1440), "day");
}

/**
 * A date and time, to the second, in the user's zone.
 * @param {string} time
 */
export function moment(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * The end of an id, which is the part that differs.
 * @param {string} id
 */
export function brief(id) {
  return id.slice(-8);
}

/** @param {string} word */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/**
 * Each word with its capital form, as labels for a choice.
 * @param {string[]} words
 */
export function labelled(words) {
  return Object.fromEntries(words.map((word) => [word, word === "color" ? "Colour" : capital(word)]));
}
