// A browser drops the keyboard's focus when its control is replaced, hidden or disabled, and Tab starts again from the top.

/** The control that has the focus, and then each element around it. @type {HTMLElement[]} */
let trail = [];

/** From now on, such a control hands the focus to its replacement, or else to the nearest thing around it. */
export function keepFocus() {
  addEventListener("focusin", (event) => (trail = event.composedPath().filter((each) => each instanceof HTMLElement)));
  addEventListener("pointerdown", (event) => event.composedPath().includes(trail[0]) || (trail = []));
  new MutationObserver(handOn).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled"],
  });
}

function handOn() {
  const [lost, ...around] = trail;
  if (!lost || isUsable(lost) || ![lost, document.body].some((each) => each === document.activeElement)) return;
  const home = around.find(isUsable) ?? document.body;
  const alike = /** @type {HTMLElement[]} */ ([...home.querySelectorAll(lost.tagName)]);
  const heir = alike.find((each) => identityOf(each) === identityOf(lost) && isUsable(each)) ?? home;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

/** @param {HTMLElement} element */
function isUsable(element) {
  return element.checkVisibility() && !element.matches(":disabled");
}

/** @param {HTMLElement} control */
function identityOf(control) {
  const marks = ["href", "name", "value", "aria-label"].map((name) => control.getAttribute(name)).filter(Boolean);
  return marks[0] ?? control.textContent;
}
