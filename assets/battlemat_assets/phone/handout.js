// The GM's handout, over the map. Closing it is this phone's own affair, and it opens again while it is up.

import { button, byId, fill, make } from "./dom.js";
import { loadPicture } from "./loading.js";

const ZOOMS = [1, 6];
const STEP = 1.6;

const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export class Handout {
  constructor(words) {
    Object.assign(this, { words, leaf: byId("leaf"), zoom: 1, pinch: null, isUp: false });
    const named = (name, made) => (made.setAttribute("aria-label", name), made);
    named(words.handout, byId("handout"));
    byId("handling").append(
      named(words.smaller, button("step", () => this.zoomTo(this.zoom / STEP), "−")),
      named(words.larger, button("step", () => this.zoomTo(this.zoom * STEP), "+")),
      button("grow", () => this.open(false), words.close),
    );
    byId("reopen").textContent = words.handout;
    byId("reopen").addEventListener("click", () => this.open(true));
    // The browser's own pinch would leave the whole page enlarged, and the map cannot be pinched back.
    this.leaf.addEventListener("touchstart", ({ touches }) => {
      this.pinch = touches.length === 2 ? this.zoom / spread(touches) : null;
    });
    this.leaf.addEventListener("touchmove", (event) => this.follow(event), { passive: false });
  }

  show(handout) {
    this.isUp = Boolean(handout);
    const isNew = fill(this.leaf, handout ?? null, () => [
      handout?.picture && this.picture(handout.picture),
      handout?.text && Object.assign(make("p", "", handout.text), { dir: "auto" }),
    ]);
    if (!isNew) return;
    this.open(true);
    this.zoomTo(1);
    this.leaf.scrollTo(0, 0);
  }

  picture(name) {
    const image = Object.assign(make("img", ""), { alt: this.words.handout });
    return loadPicture(image, name, () => image.isConnected);
  }

  open(isOpen) {
    byId("handout").hidden = !(this.isUp && isOpen);
    byId("reopen").hidden = !this.isUp || isOpen;
  }

  follow(event) {
    if (!this.pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches, { left, top } = this.leaf.getBoundingClientRect();
    this.zoomTo(this.pinch * spread(event.touches), (a.clientX + b.clientX) / 2 - left, (a.clientY + b.clientY) / 2 - top);
  }

  // What is at x, y stays there.
  zoomTo(zoom, x = this.leaf.clientWidth / 2, y = this.leaf.clientHeight / 2) {
    const { leaf } = this, across = (leaf.scrollLeft + x) / leaf.scrollWidth, down = (leaf.scrollTop + y) / leaf.scrollHeight;
    this.zoom = Math.min(ZOOMS[1], Math.max(ZOOMS[0], zoom));
    leaf.style.setProperty("--zoom", this.zoom);
    leaf.scrollTo(across * leaf.scrollWidth - x, down * leaf.scrollHeight - y);
  }
}
