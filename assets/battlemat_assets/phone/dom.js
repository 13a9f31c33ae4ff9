// Building the page. A string is only ever set as text, never read as markup.

import { loadPicture } from "./loading.js";

export const colours = {
  ground: "#14181e", raised: "#39434f", text: "#e8ebef", accent: "#f2b441", good: "#6cc08b", bad: "#e2604f",
  party: "#4c9be8", ally: "#5fc7bd", neutral: "#b9b3a4", foe: "#e2604f",
};

export const byId = (id) => document.getElementById(id);

// A number stays on one line with its label and its unit.
const unbroken = (text) => String(text).replace(/(\p{L}:?) (?=[+−×]?\d)/gu, "$1\u00a0").replace(/(\d) (?=\p{L}{1,3}(?![\p{L}\u00a0]))/gu, "$1\u00a0");

export function make(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  for (const child of children.flat()) {
    if (child instanceof Node) made.append(child);
    else if (child || child === 0) made.appendChild(document.createTextNode("")).textContent = unbroken(child);
  }
  return made;
}

// One line that is cut short in the middle, so that "Giant spider 12" keeps its number.
export function named(tag, classes, text) {
  const [, stem, number] = text.match(/^(.*?)( ×?\d{1,5}\D{0,12})?$/su);
  return make(tag, `named ${classes}`, make("span", "short", stem), number && make("span", "number", number));
}

export function button(classes, pressed, ...children) {
  const made = make("button", classes, ...children);
  made.addEventListener("click", pressed);
  return made;
}

// Rebuilds only when what is shown has changed, so that no button vanishes under a thumb.
const shown = new WeakMap();
export function fill(box, facts, build) {
  const key = JSON.stringify(facts);
  if (shown.get(box) === key) return false;
  shown.set(box, key);
  box.replaceChildren(...build().flat().filter(Boolean));
  return true;
}

export const healthColour = (vigour) => (vigour > 0.5 ? colours.good : vigour > 0.25 ? colours.accent : colours.bad);

export function health(figure) {
  const left = make("i", "");
  left.style.width = `${100 * figure.vigour}%`;
  left.style.background = healthColour(figure.vigour);
  return make("span", "health", left);
}

export function face(figure) {
  const image = Object.assign(make("img", "face"), { alt: "" });
  return loadPicture(image, figure.face, () => image.isConnected);
}

export const marks = (figure) => figure.marks.length > 0 && make("small", "marks", figure.marks.join(" · "));

// All of a figure but its place, which no panel shows.
export const looks = (figure) => figure && { ...figure, token: null };
