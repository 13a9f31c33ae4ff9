// What has happened, and how much of it this phone's player has read.

import { byId, fill, make } from "./dom.js";
import { keep, recall } from "./memory.js";

export function logLine({ kind, text, rolls }, isNew = false) {
  const row = ({ name, dice, sum }) =>
    make("div", "dice", name && make("small", "what", name), dice.map(([pips, good]) => make("b", good ? "die good" : "die", pips)), make("small", "", sum));
  return make("div", `told ${kind} ${isNew ? "new" : ""}`, make("b", "", text), rolls.map(row));
}

export class Log {
  constructor(words) {
    Object.assign(this, { words, lines: [], old: 0, read: 0, heard: null, run: null });
  }

  // Lines are numbered afresh in each run of the server.
  rejoin(run) {
    const kept = recall("read");
    if (run !== this.run) Object.assign(this, { run, lines: [], read: kept?.run === run ? kept.serial : 0 });
    this.heard = null;
  }

  get last() {
    return this.lines[this.lines.length - 1]?.serial ?? 0;
  }

  get unread() {
    return this.lines.filter((each) => this.isNew(each) && each.kind !== "round").length;
  }

  isNew({ serial }) {
    return serial > Math.max(this.read, this.old);
  }

  // Returns what has happened just now. What a phone slept through is only marked.
  follow({ lines, old }) {
    const fresh = this.heard === null ? [] : lines.filter((each) => each.serial > Math.max(this.heard, old));
    Object.assign(this, { lines, old });
    this.heard = Math.max(this.heard, this.last);
    return fresh.filter((each) => each.kind !== "round");
  }

  markRead(serial = this.last) {
    this.read = Math.max(this.read, serial);
    keep("read", { run: this.run, serial: this.read });
  }

  showButton(isOpen) {
    const count = isOpen ? 0 : this.unread;
    fill(byId("log"), count, () => [this.words.log, count > 0 && make("b", "count", count)]);
  }

  list() {
    const { words, lines } = this, hasNew = this.unread > 0;
    const [fresh, rest] = [true, false].map((wanted) => lines.filter((each) => (hasNew && this.isNew(each)) === wanted));
    return [
      !lines.length && make("small", "", words.log_empty),
      ...rest.map((each) => logLine(each)),
      hasNew && make("h3", "accent", words.new),
      ...fresh.map((each) => logLine(each, true)),
    ];
  }
}
