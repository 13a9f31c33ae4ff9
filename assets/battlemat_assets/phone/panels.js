// What is always there: the turn order, the player's own bar, and passing notes.

import { button, byId, face, fill, health, looks, make, marks } from "./dom.js";

const NOTE_MS = 4000;
const LONG_NOTE_MS = 8000;
const MOST_NOTES = 2;

export function figureButton(figure, pressed, ...more) {
  const classes = `figure ${figure.acting ? "acting" : ""} ${figure.down ? "down" : ""}`;
  const text = make("span", "grow", make("span", "short", figure.name), ...more);
  return button(classes, pressed, face(figure), text);
}

export function showOrder(page) {
  const { table } = page.state, figures = table?.figures ?? [];
  const [strip, cards] = [byId("order"), byId("cards")];
  const list = (box, shown, more) =>
    fill(box, shown.map(looks), () => shown.map((each) => figureButton(each, () => page.inspect(each.id), health(each), more(each))));
  list(strip, table?.map ? figures : [], () => null);
  list(cards, table?.map ? [] : figures, marks);
  cards.hidden = !table || table.map;
  const acting = strip.querySelector(".acting");
  if (acting && strip.dataset.moment !== table.moment) strip.scrollTo({ left: acting.offsetLeft - 40, behavior: "smooth" });
  strip.dataset.moment = table?.moment;
}

export function showBar(page) {
  const { words, me } = page, { table, you, status, seated } = page.state;
  const own = you && { ...you, sheet: null, actions: null, target: null, question: null, doors: null };
  byId("bar").dataset.about = [table?.moment, you?.id];
  const heading = [table?.level, table?.round].filter(Boolean).join(" · ");
  fill(byId("bar"), [own, looks(me), status, seated, heading, table?.map], () => {
    if (!table) return [];
    const turn = make("div", "line", make("b", `grow ${you?.turn ? "accent" : ""}`, status), make("small", "short", heading));
    if (!you) {
      return [
        (status || heading) && turn,
        seated && make("small", "", words.absent),
        button("primary", () => page.open("seats"), words.pick),
      ];
    }
    const name = make("span", "line", make("span", "grow short", me.name), make("span", "fixed", you.health));
    const self = button("plain line grow", () => page.inspect(me.id), face(me), make("span", "grow", name, health(me), marks(me)));
    self.title = words.sheet;
    const action = (allowed, classes, verb) =>
      Object.assign(button(`grow ${classes}`, () => page.act({ do: verb }), words[verb]), { disabled: !allowed });
    // Each button keeps its place, and the row keeps its height without them, so that nothing jumps.
    const actions = (you.takes_back || you.ends) && [action(you.takes_back, "", "take_back"), action(you.ends, "primary", "end_turn")];
    const hint = you.acts && make("small", "grow hint", table.map ? words.hint : words.hint_cards);
    return [
      (status || heading) && make("div", "status", turn, make("small", "short", you.allowance)),
      you.instead && make("b", "instead", you.instead),
      self,
      make("div", "line actions", actions || hint),
    ];
  });
}

function note(classes, time, ...children) {
  const notes = byId("notes"), made = make("div", `note ${classes}`, ...children);
  notes.append(made);
  while (notes.children.length > MOST_NOTES) notes.firstChild.remove();
  setTimeout(() => made.remove(), time);
}

export function showNews({ text, rolls }) {
  const row = ({ name, dice, sum }) =>
    make("div", "dice", make("small", "", name), dice.map(([pips, good]) => make("b", good ? "die good" : "die", pips)), make("small", "", sum));
  note("", rolls.length ? LONG_NOTE_MS : NOTE_MS, make("b", "", text), rolls.map(row));
}

export function dropNotes(kind) {
  for (const each of document.querySelectorAll(`.${kind}`)) each.remove();
}

export function showRefusal({ refusal, haste }, hasten) {
  note("refusal", haste ? LONG_NOTE_MS : NOTE_MS, make("b", "", refusal), haste && button("primary", hasten, haste));
}
