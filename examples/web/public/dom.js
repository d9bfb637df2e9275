/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} name Such as "wq", in the board's set of pieces. */
export function pieceIcon(name) {
  const piece = svg("use", { href: `#${name}` });
  return svg(
    "svg",
    { viewBox: "0 0 40 40", preserveAspectRatio: "xMinYMid slice", "aria-hidden": "true" },
    piece,
  );
}

/** @typedef {"setup" | "loading" | "play" | "review" | "puzzle"} Screen */

/**
 * Shows the elements whose `data-screens` has this screen, and hides the others.
 * @param {Screen} screen
 */
export function showScreen(screen) {
  document.body.dataset.screen = screen;
  for (const node of document.querySelectorAll("[data-screens]")) {
    node.toggleAttribute("hidden", !node.matches(`[data-screens~=${screen}]`));
  }
}

/** @param {Screen} screen */
export function isShowing(screen) {
  return document.body.dataset.screen === screen;
}

/**
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  element(id).toggleAttribute("disabled", !enabled);
}

/**
 * Opens a dialog and gives the value of the button pressed, or "" if it was dismissed.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function ask(id) {
  const dialog = /** @type {HTMLDialogElement} */ (element(id));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

export function dismissDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Fills the card. Empty sentences are left out.
 * @param {string} tone Chooses its colour.
 * @param {string} title
 * @param {string[]} sentences
 */
export function tell(tone, title, ...sentences) {
  const card = element("message");
  const heading = Object.assign(document.createElement("strong"), { textContent: title });
  const lines = sentences
    .filter(Boolean)
    .map((textContent) => Object.assign(document.createElement("p"), { textContent }));
  card.replaceChildren(heading, ...lines);
  card.dataset.tone = tone;
  card.hidden = false;
}
