// A tap acts on what the finger was aimed at. Firing takes two taps, so players double-tap everything, and a finger
// that is on its way cannot be called back. So a control that has just appeared, moved, changed its meaning or been
// uncovered takes no tap until it has settled. Whatever stays as it was, such as the radar in play, never waits.
// Keys and screen readers aim at a control and not at a place, and are left alone.
/* exported guardTaps */

/**
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Box
 * @typedef {{ element: HTMLElement, box: Box, settlesAt: number, atTheLatest: number }} Control
 */

function guardTaps() {
  /** The longest gap in a double tap, and about the time to notice a change and hold the finger back. */
  const SETTLE_MS = 500;
  /** A burst of taps keeps a button waiting, but after this long they are meant. */
  const LONGEST_WAIT_MS = 2000;
  /** How far the second tap of a double tap may land from the first. */
  const SLIP_PX = 32;
  const CONTROLS = "button:not([data-square]), label, textarea, summary";
  /** These hold no control, and nothing in them can move one. Most of what a shot changes is there. */
  const SCENERY = ".sea > :not([role=grid]), .stage, .reports, .log, .rulers";
  const NOWHERE = around(-1, -1, 0);

  /** @type {Map<string, Control>} */
  let controls = new Map();
  /**
   * What the player last pressed, and when the page was first drawn after it.
   * @type {{ box: Box, pressed?: Element, drawnAt?: number } | undefined}
   */
  let press;
  /** Where a pressed control went away. What is there now may be no control, such as a sheet's backdrop. */
  let vacated = { box: NOWHERE, settlesAt: 0 };
  let isWhole = false;
  let surveyDue = false;
  let ignoring = false;
  let timer = 0;

  /** @type {(x: number, y: number, reach: number) => Box} */
  function around(x, y, reach) {
    return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
  }

  /** @type {(one: Box, other: Box) => boolean} */
  function overlap(one, other) {
    return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  }

  /**
   * Where an element is laid out, which scrolling and animations do not change.
   * @param {Element | null} element
   */
  function placeOf(element) {
    let [x, y] = [0, 0];
    for (let at = element; at instanceof HTMLElement; at = at.offsetParent) {
      x += at.offsetLeft;
      y += at.offsetTop;
    }
    return [x, y];
  }

  /**
   * What a control means, and where it is.
   * @param {HTMLElement} element
   */
  function identify(element) {
    // A slider's label tells its state, and the same tap still means the same.
    const name = element.getAttribute("aria-label") ?? element.querySelector("input")?.type ?? element.textContent;
    const state = ["class", "disabled", "aria-pressed", "aria-checked"].map((key) => element.getAttribute(key));
    return JSON.stringify([name, state, placeOf(element)]);
  }

  /**
   * A board's squares, each with what identifies it. They are all of one size, so the board is measured in their
   * stead: measuring each would hold up every frame of a slow phone.
   * @param {HTMLElement} board
   */
  function squaresOf(board) {
    const whole = board.getBoundingClientRect();
    const name = `${identify(board)} ${board.offsetWidth}`;
    const squares = [...board.querySelectorAll("button")];
    const columns = board.firstElementChild?.childElementCount ?? 1;
    const side = whole.width / columns;
    return squares.map((element, at) => {
      const [left, top] = [whole.left + (at % columns) * side, whole.top + Math.floor(at / columns) * side];
      const box = { left, top, right: left + side, bottom: top + side };
      return { key: `${name} ${at} ${element.className}`, element, box };
    });
  }

  /** The controls that can be tapped now: only those of the sheet, if one is open. */
  function findControls() {
    const sheet = document.querySelector("dialog[open]");
    const title = sheet?.querySelector("h2")?.textContent ?? "";
    const all = (/** @type {string} */ selector) =>
      [...(sheet ?? document).querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
    const squares = all("[role=grid]").flatMap(squaresOf);
    const others = all(CONTROLS).map((element) => ({
      key: title + identify(element),
      element,
      box: element.getBoundingClientRect(),
    }));
    /** @type {Map<string, Control>} */
    const found = new Map();
    for (const { key, element, box } of [...squares, ...others]) {
      const { settlesAt = 0, atTheLatest = 0 } = controls.get(key) ?? {};
      found.set(key, { element, box, settlesAt, atTheLatest });
    }
    return found;
  }

  /**
   * Measures with whatever is sliding in put where it will rest, since a control is aimed at there.
   * An important style overrides an animation and does not restart it.
   * @template T
   * @param {() => T} measure
   */
  function atRest(measure) {
    const entering = [...document.querySelectorAll("dialog, .card, .notice, .table")]
      .filter((layer) => layer instanceof HTMLElement)
      .filter((layer) => layer.getAnimations().length > 0);
    for (const { style } of entering) style.setProperty("transform", "scale(1)", "important");
    const measured = measure();
    for (const { style } of entering) style.removeProperty("transform");
    return measured;
  }

  /** Compares the page with what it was, and holds back whatever a finger could now hit by mistake. */
  function survey() {
    if (!surveyDue) return;
    surveyDue = false;
    const [before, now] = [controls, atRest(findControls)];
    controls = now;
    // Until the tabs are there the page is still on its first drawing, and the first shot must not wait.
    const wasWhole = isWhole;
    isWhole = document.querySelector("nav") !== null;
    if (!wasWhole) return;
    const gone = [...before].filter(([key]) => !now.has(key)).map(([, control]) => control);
    for (const { element } of gone) element.removeAttribute("data-settling");
    const replacesOne = (/** @type {Box} */ { left, top, right, bottom }) =>
      gone.some(({ box }) => overlap(box, { left: left + 2, top: top + 2, right: right - 2, bottom: bottom - 2 }));
    const cause = recentPress();
    let hasChanged = gone.length > 0;
    for (const [key, control] of now) {
      const replaces = replacesOne(control.box);
      if (before.has(key) && !replaces) continue;
      hasChanged = true;
      // What the player's own press brought up is expected, so only the second tap of a double tap is a danger.
      // A square that comes where nothing was is none either: its first tap only aims.
      const inDanger = cause ? overlap(cause.box, control.box) : replaces || !isSquare(control.element);
      if (inDanger) holdBack(control);
    }
    if (cause && gone.some(({ element }) => cause.pressed?.contains(element))) {
      vacated = { box: cause.box, settlesAt: performance.now() + SETTLE_MS };
    }
    if (hasChanged) mark();
  }

  /** The press that the page may still be answering. A slow phone draws the answer late, and in several steps. */
  function recentPress() {
    if (!press) return undefined;
    press.drawnAt ??= performance.now();
    return performance.now() - press.drawnAt < SETTLE_MS ? press : undefined;
  }

  /** @param {HTMLElement} element */
  function isSquare(element) {
    return element.dataset.square !== undefined;
  }

  /** @param {Control} control */
  function holdBack(control) {
    const shownAt = performance.now() + untilShown(control.element);
    control.settlesAt = shownAt + SETTLE_MS;
    control.atTheLatest = shownAt + (isSquare(control.element) ? SETTLE_MS : LONGEST_WAIT_MS);
  }

  /**
   * The result card is laid out a moment before it can be seen.
   * @param {Element} element
   */
  function untilShown(element) {
    const animation = element.closest(".card")?.getAnimations()[0];
    return Math.max(0, Number(animation?.effect?.getTiming().delay ?? 0) - Number(animation?.currentTime ?? 0));
  }

  /** Tells the styles which controls are settling, so that these do not look pressed. */
  function mark() {
    const now = performance.now();
    let next = Infinity;
    for (const { element, box, settlesAt } of controls.values()) {
      const until = Math.max(settlesAt, overlap(box, vacated.box) ? vacated.settlesAt : 0);
      element.toggleAttribute("data-settling", until > now);
      if (until > now) next = Math.min(next, until);
    }
    clearTimeout(timer);
    if (next < Infinity) timer = setTimeout(mark, next - now);
  }

  /** Just after the next frame, which has then done the layout and is not held up. */
  function surveySoon() {
    if (!surveyDue) requestAnimationFrame(() => setTimeout(survey));
    surveyDue = true;
  }

  /**
   * Whether a tap is on something unsettled. A button then waits anew, so that a burst of taps is ignored to its end.
   * @type {(x: number, y: number, at: number) => boolean}
   */
  function isTooSoon(x, y, at) {
    survey();
    const spot = around(x, y, 0.5);
    /** @param {{ box: Box, settlesAt: number }} place */
    const isHit = ({ box, settlesAt }) => at < settlesAt && overlap(box, spot);
    const hit = [...controls.values()].filter(isHit);
    for (const control of hit) {
      control.settlesAt = Math.min(Math.max(control.settlesAt, at + SETTLE_MS), control.atTheLatest);
    }
    if (hit.length) mark();
    return hit.length > 0 || isHit(vacated);
  }

  /** @param {Event} event */
  function ignore(event) {
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  }

  const first = { capture: true, passive: false };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("mousedown", (event) => ignoring && ignore(event), first);
  addEventListener("touchend", onTouchEnd, first);
  addEventListener("click", onClick, first);
  for (const name of ["cancel", "popstate"]) addEventListener(name, onBack, true);
  addEventListener("scroll", surveySoon, { capture: true, passive: true });
  addEventListener("resize", surveySoon);
  const attributeFilter = ["class", "disabled", "open", "aria-pressed", "aria-checked"];
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter };
  const isScenery = (/** @type {MutationRecord} */ { target }) =>
    (target instanceof Element ? target : target.parentElement)?.closest(SCENERY);
  new MutationObserver((records) => records.every(isScenery) || surveySoon()).observe(document.body, changes);

  /**
   * Back and Escape are the player's own doing too, and their answer is awaited anew.
   * They leave no finger on the page, unless a press such as "Close" led to them.
   */
  function onBack() {
    const { box = NOWHERE, pressed } = recentPress() ?? {};
    press = { box, pressed };
    surveySoon();
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    ignoring = isTooSoon(event.clientX, event.clientY, event.timeStamp);
    if (ignoring) ignore(event);
  }

  /**
   * A board takes a touch as it ends, and no click follows.
   * @param {TouchEvent} event
   */
  function onTouchEnd(event) {
    const { target, timeStamp, changedTouches } = event;
    const isOnBoard = target instanceof HTMLElement && isSquare(target);
    if (isOnBoard) ignoring ||= isTooSoon(changedTouches[0].clientX, changedTouches[0].clientY, timeStamp);
    if (ignoring) ignore(event);
    else if (isOnBoard) press = undefined;
  }

  /**
   * The page may also have changed while the finger was down.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    const { clientX, clientY, timeStamp, target, detail } = event;
    const wasIgnoring = ignoring;
    ignoring = false;
    // A click made with a key or by a script has no count.
    if (!detail || !(target instanceof Element)) return;
    if (wasIgnoring || isTooSoon(clientX, clientY, timeStamp)) return ignore(event);
    // What follows a tap on a board, such as the result card, is the game's doing and comes as a surprise.
    const pressed = target.closest("button:not([data-square])") ?? (target.matches("dialog") ? target : null);
    press = pressed ? { box: around(clientX, clientY, SLIP_PX), pressed } : undefined;
    if (press) surveySoon();
  }
}
