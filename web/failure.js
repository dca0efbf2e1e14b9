// Says plainly why the game cannot start or go on.
/* global bootText */
/* exported showFailure, hideFailure, showUnsupported, watchForCrashes */

/**
 * Covers the page with a message and a button that reloads it. The first failure is the one that stays.
 * @param {string} messageId
 * @param {unknown} cause
 */
function showFailure(messageId, cause) {
  if (document.querySelector("dialog.failure")) return;
  const message = bootText(messageId);
  const reload = makeElement("button", "button primary", bootText("boot-reload"));
  reload.addEventListener("click", () => location.reload());
  const dialog = makeElement("dialog", "failure blocks", "");
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", message);
  dialog.append(makeElement("p", "", message), makeElement("p", "quiet", String(cause)), reload);
  // Escape would uncover a page that does not work.
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  document.body.append(dialog);
  // A browser that is too old for the game may have no dialogs either.
  if (dialog.showModal) dialog.showModal();
}

function hideFailure() {
  document.querySelector("dialog.failure")?.remove();
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {string} textContent
 */
function makeElement(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}

/**
 * Gives the advice that can help a browser which lacks something.
 * @param {unknown} cause
 */
function showUnsupported(cause) {
  const agent = navigator.userAgent;
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 0);
  const isSafari = isIos || /Macintosh.*Version\/.*Safari/.test(agent);
  if (isSafari && typeof WebAssembly !== "object") showFailure("boot-lockdown", cause);
  // Every browser on iOS runs on Safari's engine, so another one would not help.
  else if (isIos) showFailure("boot-old-ios", cause);
  else showFailure("boot-unsupported", cause);
}

/** A panic reports itself. These are the module's other traps, such as running out of memory. */
function watchForCrashes() {
  /** @param {unknown} error */
  function showIfTrap(error) {
    if (error instanceof WebAssembly.RuntimeError) showFailure("boot-crash", error);
  }
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
}
