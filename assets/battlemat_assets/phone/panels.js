// What is always there: the turn order, and the player's own bar.

import { button, byId, face, fill, health, looks, make, marks, named } from "./dom.js";

export function figureButton(figure, pressed, ...more) {
  const classes = `figure ${figure.acting ? "acting" : figure.next ? "next" : ""} ${figure.down ? "down" : ""}`;
  const text = make("span", "grow", named("span", "", figure.name), ...more);
  return button(classes, pressed, face(figure), text);
}

const sum = (values) => values.reduce((total, each) => total + each, 0);

// A group is one chip, and a tap on it lists its members after it.
function chips(page, { figures, groups }) {
  return figures.flatMap((figure) => {
    const group = groups.find((each) => each.members.includes(figure.id));
    if (!group) return [looks(figure)];
    if (figure.id !== group.members[0]) return [];
    const members = figures.filter((each) => group.members.includes(each.id)).map(looks), isOpen = page.unfolded === figure.id;
    const chip = {
      ...(members.find((each) => !each.down) ?? members[0]), id: figure.id, name: group.name, isOpen,
      acting: members.some((each) => each.acting), next: members.some((each) => each.next),
      vigour: sum(members.map((each) => each.vigour)) / members.length,
    };
    return [chip, ...(isOpen ? members : [])];
  });
}

function chipButton(page, chip) {
  if (chip.isOpen === undefined) return figureButton(chip, () => page.inspect(chip.id), health(chip));
  const made = figureButton(chip, () => page.unfold(chip.isOpen ? null : chip.id), health(chip));
  made.setAttribute("aria-expanded", chip.isOpen);
  return made;
}

export function showOrder(page) {
  const { table } = page.state, [strip, cards] = [byId("order"), byId("cards")];
  const [inStrip, onCards] = table?.map ? [chips(page, table), []] : [[], table?.figures ?? []];
  const wasOpen = strip.dataset.open;
  fill(strip, inStrip, () => inStrip.map((each) => chipButton(page, each)));
  fill(cards, onCards.map(looks), () => onCards.map((each) => figureButton(each, () => page.inspect(each.id), health(each), marks(each))));
  cards.hidden = !table || table.map;
  const acting = strip.querySelector(".acting");
  if (acting && strip.dataset.moment !== table.moment) strip.scrollTo({ left: acting.offsetLeft - 40, behavior: "smooth" });
  const open = strip.querySelector("[aria-expanded=true]");
  strip.dataset.open = page.unfolded;
  if (open && wasOpen !== page.unfolded) strip.scrollTo({ left: open.offsetLeft - 8, behavior: "smooth" });
  strip.dataset.moment = table?.moment;
}

export function showBar(page) {
  const { words, me } = page, { table, you, status, seated, next } = page.state;
  const own = you && { ...you, sheet: null, actions: null, target: null, question: null, doors: null };
  byId("bar").dataset.about = [table?.moment, you?.id];
  const heading = [table?.level, table?.round].filter(Boolean).join(" · ");
  fill(byId("bar"), [own, looks(me), status, next, seated, heading, table?.map], () => {
    if (!table) return [];
    const turn = (status || heading) && make(
      "div", "status",
      make("div", "line", named("b", `grow ${you?.turn ? "accent" : ""}`, status), named("small", "heading", heading)),
      make("div", "line", you?.allowance && make("small", "fixed", you.allowance), next && named("small", `grow coming ${next.yours ? "accent" : ""}`, next.text)),
    );
    if (!you) {
      return [
        turn,
        seated && make("small", "", words.absent),
        button("primary", () => page.open("seats"), words.pick),
      ];
    }
    const name = make("span", "line", named("span", "grow", me.name), make("span", "fixed", you.health));
    const self = button("plain line grow", () => page.inspect(me.id), face(me), make("span", "grow", name, health(me), marks(me)));
    self.title = words.sheet;
    const action = (allowed, classes, verb) =>
      Object.assign(button(`grow ${classes}`, () => page.act({ do: verb }), words[verb]), { disabled: !allowed });
    // Each button keeps its place, and the row keeps its height without them, so that nothing jumps.
    const hint = make("small", `grow hint ${me.down ? "bad" : ""}`, you.hint);
    const actions = [you.takes_back ? action(true, "", "take_back") : hint, (you.takes_back || you.ends) && action(you.ends, "primary", "end_turn")];
    return [
      turn,
      you.instead && make("b", "instead", you.instead),
      self,
      make("div", "line actions", actions),
    ];
  });
}
