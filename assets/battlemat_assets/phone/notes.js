// What passes over the map: results, refusals and warnings. It keeps clear of the player's own token.

import { button, byId, make } from "./dom.js";
import { logLine } from "./log.js";

const NOTE_MS = 4000;
const LONG_NOTE_MS = 8000;
const MOST_LINES = 2; // the log has the rest
const MOST_SHARE = 0.35; // of the map's height
const LEAST_ROOM = 130; // pixels, which hold a refusal or a result with its dice
const EDGE = 8, BUTTONS = 66, LABEL = 20; // pixels kept free: at the top, at the bottom, and round the token

export class Notes {
  // `hands` has ownToken() and tokensOf(ids), which give middles and radii in pixels, and shift(pixels), which moves
  // the map down.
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

  // Of many that come at once, as from a blast: the first, and the last that is about the player, or else the last.
  tell(lines, me) {
    if (!lines.length) return;
    const time = lines.some((each) => each.rolls.length) ? LONG_NOTE_MS : NOTE_MS, [first, ...rest] = lines;
    const shown = [first, rest.filter((each) => each.about.includes(me)).pop() ?? rest.pop()].filter(Boolean);
    for (const line of shown) {
      const leftOut = line === first ? lines.length - shown.length : 0;
      this.add(this.lines, Object.assign(logLine(line), { serial: line.serial, about: line.about, leftOut }), time);
    }
    for (const old of [...this.lines.children].slice(0, -MOST_LINES)) old.remove();
    this.place(true);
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

  // Above or below the token, and if both have room, clear of those whom the last line names. A new note that fits in
  // neither place moves the map, and an old one gives way.
  place(isNew = false) {
    const { box } = this, height = box.parentElement.clientHeight, token = this.hands.ownToken();
    this.news.hidden = !this.lines.children.length;
    if (this.news.hidden && box.children.length === 1) return;
    const [above, below] = token
      ? [token.y - token.radius - LABEL - EDGE, height - BUTTONS - token.y - token.radius - LABEL]
      : byId("cards").hidden ? [height, 0] : [0, height];
    const named = this.hands.tokensOf(this.lines.lastChild?.about ?? []);
    const key = String([above, below, height, box.clientWidth, ...named.map((each) => each.y)].map(Math.round));
    if (key === this.fitted && !isNew) return;
    this.fitted = key;
    const most = Math.max(MOST_SHARE * height, LEAST_ROOM), tall = this.fit(most);
    const covered = (top) => named.filter(({ y, radius }) => y + radius > top && y - radius < top + tall).length;
    const isLow = tall > above ? below > above : tall <= below && covered(height - BUTTONS - tall) < covered(EDGE);
    const room = isLow ? below : above, lacks = this.fit(Math.min(most, room)) - room;
    box.classList.toggle("low", isLow);
    box.classList.toggle("aside", lacks > 0 && Boolean(token));
    if (lacks > 0 && token && isNew) this.hands.shift(isLow ? -lacks - 1 : lacks + 1);
  }

  // The dice go first, and then lines, from the oldest. Returns the height that is left.
  fit(room) {
    const lines = [...this.lines.children], isTall = () => this.box.offsetHeight > room;
    const leftOut = lines.reduce((sum, line) => sum + line.leftOut, 0);
    const count = (more) => Object.assign(this.more, { hidden: !more, textContent: `${this.words.in_the_log} ${more}` });
    count(leftOut);
    this.news.hidden = !lines.length;
    for (const [index, line] of lines.entries()) {
      line.hidden = false;
      line.classList.toggle("brief", index < lines.length - 1 && Boolean(lines[index + 1].querySelector(".dice")));
    }
    for (const line of lines) if (isTall()) line.classList.add("brief");
    for (let gone = 1; gone < lines.length && isTall(); gone++) {
      lines[gone - 1].hidden = true;
      count(leftOut + gone);
    }
    if (isTall() && this.box.children.length > 1) this.news.hidden = true;
    return this.box.offsetHeight;
  }
}
