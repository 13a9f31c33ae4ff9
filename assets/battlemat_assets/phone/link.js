// The connection: a stream of events from the server, and posts to it. It comes back by itself, and sends an
// unanswered command again under the same number.

import { RETRY_MS } from "./loading.js";

const PATIENCE_MS = 4000;
const LONGEST_SILENCE_MS = 35000; // two of the server's heartbeats
const WORTH_RESENDING_MS = 20000;
const TRIES_BEFORE_ADVICE = 4;

function ownKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem("key"))) localStorage.setItem("key", fresh);
    return localStorage.getItem("key");
  } catch {
    return fresh; // without storage, the seat lasts until a reload
  }
}

export class Link {
  // `page` has hear(message), trouble(why), wait(isWaiting), which is for a command's answer, and dropped().
  constructor(language, page) {
    Object.assign(this, { language, page, key: ownKey(), number: 0, pending: null, givenUp: 0, ended: false, tries: 0 });
    // After sleep a stream can look open and be dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.ended || this.open());
    this.open();
  }

  open() {
    this.hangUp();
    this.ended = false;
    this.stream = new EventSource("events");
    this.stream.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.stream.onerror = () => this.closed();
    this.expect(PATIENCE_MS);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.stream?.close();
    this.posts?.stop.abort();
    this.posts = null;
  }

  expect(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.closed(), delay);
  }

  receive(message) {
    if (message.kind === "opened") return this.greet(message);
    if (message.kind === "goodbye") return this.closed(message.why);
    if (message.kind === "state") this.number = Math.max(this.number, message.done);
    if (message.kind === "done") {
      if (this.pending?.command.number !== message.number) return;
      message.command = this.pending.command;
      this.keep(null);
    }
    if (!this.pending) this.expect(LONGEST_SILENCE_MS);
    this.tries = 0;
    this.page.trouble(null);
    if (message.kind === "heartbeat") this.send({ do: "here" });
    else this.page.hear(message);
    if (message.kind !== "state") return;
    // It may have arrived after all, and only its answer have been lost.
    if (this.givenUp > message.done) this.page.dropped();
    this.givenUp = 0;
  }

  giveUp() {
    this.givenUp = this.pending?.command.number ?? this.givenUp;
    this.keep(null);
  }

  greet(message) {
    this.posts = { to: message.post, last: Promise.resolve(), stop: new AbortController() };
    this.expect(PATIENCE_MS);
    this.send({ do: "hello", key: this.key, language: this.language });
    if (this.pending && Date.now() - this.pending.made > WORTH_RESENDING_MS) this.giveUp();
    if (this.pending) this.send(this.pending.command);
    this.page.hear(message);
  }

  closed(why) {
    if (why === "replaced" || why === "renewed") return this.end(why);
    if (why === "refused") this.giveUp();
    this.hangUp();
    this.page.trouble(why === "full" ? why : ++this.tries < TRIES_BEFORE_ADVICE ? "connecting" : "unreachable");
    this.timer = setTimeout(() => this.open(), why === "full" ? PATIENCE_MS : RETRY_MS);
    // A refused stream does not say why, but a file does.
    fetch("icon.svg").then((reply) => reply.status === 404 && this.end("renewed"), () => {});
  }

  end(why) {
    this.hangUp();
    this.ended = true;
    this.giveUp();
    this.page.trouble(why);
  }

  // One post after another, so that they arrive in order.
  send(request) {
    const { posts } = this;
    if (!posts) return;
    const post = () => fetch(posts.to, { method: "POST", body: JSON.stringify(request), signal: posts.stop.signal });
    posts.last = posts.last.then(post).catch(() => posts === this.posts && this.closed());
  }

  keep(pending) {
    this.pending = pending;
    this.page.wait(Boolean(pending));
  }

  // One at a time: whoever gives a second command has not yet seen what came of the first.
  act(command) {
    if (this.pending) return;
    this.keep({ command: { ...command, number: ++this.number }, made: Date.now() });
    if (!this.posts) return;
    this.send(this.pending.command);
    this.expect(PATIENCE_MS);
  }
}
