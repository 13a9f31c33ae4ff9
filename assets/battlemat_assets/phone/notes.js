// What passes over the map: results, refusals and warnings. It keeps clear of the player's own token.

import { button, byId, make } from "./dom.js";
import { logLine } from "./log.js";

const NOTE_MS = 4000;
const LONG_NOTE_MS = 8000;
const LINE_MS = 700; // more for each line that comes with others
const MOST_SHARE = 0.55; // of the map's height
const EDGE = 8, BUTTONS = 66, LABEL = 20; // pixels kept free: at the top, at the bottom, and round the token

export class Notes {
  // `hands` has ownToken(), which gives its middle and radius in pixels, and shift(pixels), which moves the map down.
  constructor(words, hands) {
    Object.assign(this, { words, hands, box: byId("notes"), lines: make("div", "lines"), more: make("small", "") });
    this.box.append((this.news = make("div", "note news", this.lines, this.more)));
    this.place();
  }

  add(parent, made, time) {
    parent.append(made);
    setTimeout(() => this.remove([made]), time);
  }

  remove(notes) {
    for (const each of notes) each.remove();
    this.fitted = null;
    this.place();
  }

  drop(selector) {
    const found = this.box.querySelectorAll(selector);
    if (found.length) this.remove(found);
  }

  // What has been undone or struck out goes at once.
  keepOnly(lines) {
    const serials = new Set(lines.map((each) => each.serial));
    this.remove([...this.lines.children].filter((each) => each.serial && !serials.has(each.serial)));
  }

  tell(lines) {
    const time = (lines.some((each) => each.rolls.length) ? LONG_NOTE_MS : NOTE_MS) + LINE_MS * Math.min(lines.length - 1, 10);
    for (const line of lines) this.add(this.lines, Object.assign(logLine(line), { serial: line.serial }), time);
    if (lines.length) this.place(true);
  }

  refuse({ refusal, haste }, hasten) {
    this.say("refusal", haste ? LONG_NOTE_MS : NOTE_MS, make("b", "", refusal), haste && button("primary", hasten, haste));
  }

  warn(text) {
    this.say("warning", 2 * LONG_NOTE_MS, make("b", "", text));
  }

  say(kind, time, ...children) {
    this.drop(".refusal, .warning");
    this.add(this.box, make("div", `note ${kind}`, ...children), time);
    this.place(true);
  }

  // Above or below the token. A new note that fits in neither place moves the map, and an old one gives way.
  place(isNew = false) {
    const { box } = this, height = box.parentElement.clientHeight, token = this.hands.ownToken();
    this.news.hidden = !this.lines.children.length;
    if (this.news.hidden && box.children.length === 1) return;
    const [above, below] = token
      ? [token.y - token.radius - LABEL - EDGE, height - BUTTONS - token.y - token.radius - LABEL]
      : byId("cards").hidden ? [height, 0] : [0, height];
    const key = String([above, below, height, box.clientWidth].map(Math.round));
    if (key === this.fitted && !isNew) return;
    this.fitted = key;
    const most = MOST_SHARE * height, isLow = this.fit(most) > above && below > above;
    const room = isLow ? below : above, lacks = this.fit(Math.min(most, room)) - room;
    box.classList.toggle("low", isLow);
    box.classList.toggle("aside", lacks > 0 && Boolean(token));
    if (lacks > 0 && token && isNew) this.hands.shift(isLow ? -lacks - 1 : lacks + 1);
  }

  // The dice go first, and then lines, from the oldest. Returns the height that is left.
  fit(room) {
    const lines = [...this.lines.children], isTall = () => this.box.offsetHeight > room;
    this.more.hidden = true;
    this.news.hidden = !lines.length;
    for (const [index, line] of lines.entries()) {
      line.hidden = false;
      line.classList.toggle("brief", lines.length > 2 && index < lines.length - 1);
    }
    for (const line of lines) if (isTall()) line.classList.add("brief");
    for (let gone = 1; gone < lines.length && isTall(); gone++) {
      lines[gone - 1].hidden = true;
      Object.assign(this.more, { hidden: false, textContent: `${this.words.in_the_log} ${gone}` });
    }
    if (isTall() && this.box.children.length > 1) this.news.hidden = true;
    return this.box.offsetHeight;
  }
}
