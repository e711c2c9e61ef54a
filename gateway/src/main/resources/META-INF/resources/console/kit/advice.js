// The server's advice is written for programs and the command line. A page has controls in place of their flags.

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/with --lenient \(.*?\)/, 'if you tick "Lenient"'],
  [/, or --bonus/, ', or "Bonus" ticked'],
  [/; "overflow": "fault" makes .*/, ""],
  [/^Send a key of this server as .*/, "Sign in to the console first."],
];

/** @param {string} message */
export function forPage(message) {
  return REWORDINGS.reduce((text, [flag, control]) => text.replace(flag, control), message);
}
