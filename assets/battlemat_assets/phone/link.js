// The connection. It comes back by itself, and sends an unanswered command again under the same number.

const REFUSED = 1008;
const FINAL = { 4000: "replaced", 4001: "renewed" };
const FULL = 4002;
const RETRY_MS = 1000;
const PATIENCE_MS = 4000;
const WORTH_RESENDING_MS = 20000;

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
  constructor(language, hear, trouble) {
    Object.assign(this, { language, hear, trouble, key: ownKey(), number: 0, pending: null, ended: false });
    // After sleep a socket can look open and be dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.ended || this.open());
    this.open();
  }

  open() {
    this.ended = false;
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
      this.socket.close();
    }
    this.socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    this.socket.onopen = () => {
      this.send({ do: "hello", key: this.key, language: this.language });
      if (this.pending && Date.now() - this.pending.made > WORTH_RESENDING_MS) this.pending = null;
      if (this.pending) this.send(this.pending.command);
      this.hear({ kind: "opened" });
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = (event) => this.closed(event.code);
    this.retry(PATIENCE_MS);
  }

  retry(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.trouble(this.why || "connecting");
      this.open();
    }, delay);
  }

  receive(message) {
    if (message.kind === "state") this.number = Math.max(this.number, message.done);
    if (message.kind === "done") {
      if (this.pending?.command.number !== message.number) return;
      message.command = this.pending.command;
      this.pending = null;
    }
    if (!this.pending) clearTimeout(this.timer);
    this.why = null;
    this.trouble(null);
    this.hear(message);
  }

  closed(code) {
    if (code === REFUSED) this.pending = null;
    if (FINAL[code]) return this.end(FINAL[code]);
    this.why = code === FULL ? "full" : "connecting";
    this.trouble(this.why);
    this.retry(code === FULL ? PATIENCE_MS : RETRY_MS);
    // A refused socket does not say why, but a file does.
    fetch("icon.svg").then((reply) => reply.status === 404 && this.end("renewed"), () => {});
  }

  end(why) {
    this.ended = true;
    this.pending = null;
    clearTimeout(this.timer);
    this.trouble(why);
  }

  send(request) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  // One at a time, so that a double tap does not end two turns.
  act(command) {
    if (this.pending) return;
    this.pending = { command: { ...command, number: ++this.number }, made: Date.now() };
    this.send(this.pending.command);
    this.retry(PATIENCE_MS);
  }
}
