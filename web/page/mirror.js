// Lays transparent elements over the canvas, as app/ui/mirror.py describes them.

/**
 * @typedef {object} Part
 * @property {string} key
 * @property {"button" | "textbox" | "slider" | "text" | "img" | "group"} role
 * @property {string} name
 * @property {number[]} box left, bottom, width and height, in the canvas's pixels
 * @property {boolean} [enabled]
 * @property {boolean} [focused]
 * @property {boolean} [skipped] by Tab
 * @property {boolean | null} [on]
 * @property {string | null} [value]
 * @property {number} [longest] text that it takes
 */

const KINDS = {
  button: ["button", {}],
  textbox: ["input", { type: "text", autocomplete: "off", enterkeyhint: "done" }],
  slider: ["input", { type: "range", min: "0", max: "1", step: "0.05" }],
  text: ["p", {}],
  img: ["div", { role: "img" }],
  group: ["div", { role: "group" }],
};

const mirror = the("#mirror");
/** @type {Map<string, any>} */
let elements = new Map();
let focusedKey = "";

/**
 * Change only what differs, so that a screen reader keeps its place.
 * @param {string} json
 * @param {number} density
 */
export function showMirror(json, density) {
  /** @type {{language: string, status: string, elements: Part[]}} */
  const { language, status, elements: parts } = JSON.parse(json);
  const before = elements;
  elements = new Map(parts.map((part) => [part.key, before.get(part.key) ?? create(part)]));
  for (const [key, element] of before) if (!elements.has(key)) element.remove();
  parts.forEach((part, index) => {
    const element = elements.get(part.key);
    update(element, part, density);
    if (mirror.children[index] !== element) mirror.insertBefore(element, mirror.children[index]);
  });
  const focused = parts.find((part) => part.focused)?.key ?? "";
  if (focused !== focusedKey) elements.get(focused)?.focus({ preventScroll: true });
  focusedKey = focused;
  document.documentElement.lang = language;
  if (the("#status").textContent !== status) the("#status").textContent = status;
}

/** @param {Part} part */
function create({ role, key }) {
  const [tag, attributes] = KINDS[role];
  const element = document.createElement(String(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (role === "button") element.setAttribute("role", role);
  element.dataset.key = key;
  return element;
}

/**
 * @param {any} element
 * @param {Part} part
 * @param {number} density
 */
function update(element, part, density) {
  const isTyping = element.type === "text" && element === document.activeElement;
  if (part.value != null && !isTyping) element.value = part.value;
  const described = JSON.stringify(part);
  if (element.described === described) return;
  element.described = described;
  const [left, bottom, width, height] = part.box.map((pixels) => `${pixels / density}px`);
  Object.assign(element.style, { left, bottom, width, height });
  if (part.role === "text" || part.role === "button") element.textContent = part.name;
  if (part.role !== "text") element.setAttribute("aria-label", part.name);
  if (part.role === "textbox") [element.placeholder, element.maxLength] = [part.name, part.longest];
  if (part.role !== "text" && part.role !== "img") element.tabIndex = part.skipped ? -1 : 0;
  element.disabled = part.enabled === false;
  if (part.on == null) element.removeAttribute("aria-pressed");
  else element.setAttribute("aria-pressed", part.on);
}

/** @param {import("./main.js").Send} send */
export function listenToMirror(send) {
  mirror.addEventListener("click", (/** @type {any} */ { target }) => {
    if (target.tagName === "BUTTON") send("activate", target.dataset.key);
  });
  mirror.addEventListener("focusin", (/** @type {any} */ { target }) => {
    send("focus", (focusedKey = target.dataset.key));
  });
  mirror.addEventListener("input", (/** @type {any} */ { target }) => {
    send("edit", target.dataset.key, target.value);
  });
  mirror.addEventListener("focusout", (/** @type {any} */ { target }) => {
    if (target.type === "text") target.value = JSON.parse(target.described).value; // as it was cut
  });
}
