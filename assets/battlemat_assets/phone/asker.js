// Asks about the latest place under a finger. One question at a time, or a hitch in the network would let them
// through as a flood.

const ASK_EVERY_MS = 60; // well under the server's limit on messages

export class Asker {
  constructor(send) {
    this.send = send;
    this.reset();
  }

  reset() {
    clearTimeout(this.timer);
    Object.assign(this, { wanted: null, waits: false, timer: 0 });
  }

  want(request) {
    this.wanted = request;
    this.timer ||= setTimeout(() => this.ask(), ASK_EVERY_MS);
  }

  answered() {
    this.waits = false;
    this.want(this.wanted);
  }

  ask() {
    this.timer = 0;
    if (this.waits || !this.wanted) return;
    this.send(this.wanted);
    Object.assign(this, { wanted: null, waits: true });
  }
}
