// Decides which taps were meant, for the whole page. One is ignored if it lands
// - where another has just landed, or where one is still waiting for its answer;
// - on a button that has just appeared or moved, or whose box is now about something else.

const SETTLE_MS = 400;
const SAME_SPOT = 32; // pixels
const SLACK = 8; // pixels by which a button may shift

// As if nothing were scrolled, since whoever scrolls sees the buttons move.
function placeOf(button) {
  let { left, top, width, height } = button.getBoundingClientRect();
  for (let box = button.parentElement; box; box = box.parentElement) {
    left += box.scrollLeft;
    top += box.scrollTop;
  }
  return [left, top, left + width, top + height];
}

const isWithin = (inner, outer) => inner.every((edge, side) => (side < 2 ? outer[side] - edge : edge - outer[side]) <= SLACK);

function covers(button, [x, y]) {
  const { left, top, right, bottom } = button.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

export class Taps {
  constructor() {
    // `spots` are the latest taps. `places` is by what a button says, since buttons are rebuilt all the time.
    Object.assign(this, { spots: [], places: new Map(), beganStray: false });
    const watched = { subtree: true, childList: true, attributeFilter: ["hidden", "class", "data-about"] };
    new MutationObserver(() => this.review()).observe(document.body, watched);
    addEventListener("resize", () => this.review());
    addEventListener("pointerdown", (event) => (this.beganStray = this.isStray(event)), true);
    addEventListener("click", (event) => event.target.closest("button") && !this.take(event) && event.stopPropagation(), true);
  }

  isStray({ target, clientX, clientY }) {
    this.review();
    const isNear = ({ pixel: [x, y] }) => Math.hypot(x - clientX, y - clientY) < SAME_SPOT;
    return this.spots.some(isNear) || Boolean(target.closest("[aria-disabled=true]"));
  }

  // Notes the tap that this event ends, and says whether it counts.
  take(event) {
    const counts = !(this.beganStray || this.isStray(event));
    this.beganStray = false;
    this.spots.push({ pixel: [event.clientX, event.clientY], until: performance.now() + SETTLE_MS });
    this.review();
    return counts;
  }

  // On a slow network, the time starts when the player sees the answer.
  wait(isWaiting) {
    const latest = this.spots[this.spots.length - 1];
    if (isWaiting && latest) latest.until = Infinity;
    for (const spot of isWaiting ? [] : this.spots) spot.until = Math.min(spot.until, performance.now() + SETTLE_MS);
    document.body.classList.toggle("waiting", isWaiting);
    this.review();
  }

  review() {
    const now = performance.now(), places = new Map();
    this.spots = this.spots.filter((spot) => spot.until > now);
    let next = Math.min(...this.spots.map((spot) => spot.until));
    for (const button of document.querySelectorAll("button")) {
      if (!button.offsetWidth) continue;
      const name = `${button.closest("[data-about]")?.dataset.about} ${button.id || button.textContent}`, place = placeOf(button);
      const ready = this.places.get(name)?.find((old) => isWithin(place, old.place))?.ready ?? now + SETTLE_MS;
      places.set(name, [...(places.get(name) ?? []), { place, ready }]);
      button.setAttribute("aria-disabled", ready > now || this.spots.some((spot) => covers(button, spot.pixel)));
      if (ready > now) next = Math.min(next, ready);
    }
    this.places = places;
    clearTimeout(this.timer);
    if (next < Infinity) this.timer = setTimeout(() => this.review(), next - now + 1);
  }
}
