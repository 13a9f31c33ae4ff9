"""All that the phones' page says. It holds no text of its own."""

from collections.abc import Sequence

from battlemat.wording.phrases import Phrases


class PhoneWords(Phrases):
    def page(self) -> dict[str, str]:
        return {
            "map": self.tr("Map"),
            "connecting": self.tr("Connecting to the GM's computer…"),
            "unreachable": self.tr(
                "The GM's computer does not answer. Check that this phone is on its Wi-Fi, and that the GM "
                "has phones switched on. The page keeps trying. If the code has changed, scan the new one."
            ),
            "full": self.tr("The table has no room for another phone."),
            "renewed": self.tr("The GM has renewed the code. Scan the new one."),
            "replaced": self.tr("The game is open in another tab."),
            "play_here": self.tr("Play here"),
            "nothing_shown": self.tr("The GM is getting a battle ready."),
            "who": self.tr("Who do you play?"),
            "nobody": self.tr("There is nobody from the party in this battle yet."),
            "taken": self.tr("On another phone"),
            "asked": self.tr("Waiting for the GM to accept…"),
            "pick": self.tr("Pick your creature"),
            "absent": self.tr("Your creature is not in this battle."),
            "change": self.tr("Play someone else"),
            "refused": self.tr("The GM has not accepted that choice. Ask why, or pick again."),
            "lost": self.tr("This phone no longer has a seat. Pick your creature again."),
            "lost_to_another": self.tr("Another phone now plays your creature."),
            "sending": self.tr("Sending…"),
            "dropped": self.tr("Your last command did not reach the GM's computer. Give it again."),
            "log": self.tr("Log"),
            "log_empty": self.tr("Nothing has happened yet."),
            "new": self.tr("New"),
            "in_the_log": self.tr("More in the log:"),
            "end_turn": self.tr("End turn"),
            "take_back": self.tr("Take back"),
            "attack": self.tr("Make the attack"),
            "back": self.tr("Other weapons"),
            "mount": self.tr("Mount"),
            "dismount": self.tr("Dismount"),
            "release": self.tr("Let go"),
            "sheet": self.tr("Your sheet"),
            "close": self.tr("Close"),
            "find": self.tr("Find my token, or show the whole map"),
            "actions": self.tr("Actions"),
            "weapons": self.tr("Weapons"),
            "attack_friend": self.tr("Attack a friend…"),
            "aim": self.tr("Tap or drag on the map to aim. Two fingers move the map."),
            "use": self.tr("Use it"),
            "cancel": self.tr("Cancel"),
            "more": self.tr("More"),
            "send": self.tr("Send"),
            "handout": self.tr("Handout"),
            "larger": self.tr("Larger"),
            "smaller": self.tr("Smaller"),
            "roll": self.tr("Roll for me"),
        }

    def old_code(self) -> str:
        return self.tr("This address is out of date. Ask the GM for the code, and scan it again.")

    def hint(self, moment: str) -> str:
        return {
            "down": self.tr("You are down, and cannot act until you are healed."),
            "locked": self.tr("For now you can only look."),
            "wait": self.tr("Wait for your turn."),
            "wait_on_map": self.tr("Wait for your turn. Hold a finger on the map to point."),
            "move_or_act": self.tr("Drag your token. Tap anyone to act."),
            "act": self.tr("Tap a foe, a friend or yourself to act."),
            "move": self.tr("You can still move, or end your turn."),
            "end": self.tr("You have no actions left. End your turn."),
        }[moment]

    def left(self, metres: str | None, actions: int) -> str:
        text = {0: self.tr("no actions"), 1: self.tr("1 action")}.get(actions, self.tr("{count} actions"))
        return " · ".join(filter(None, (metres, text.format(count=actions))))

    def next_turn(self, name: str | None, is_in_a_new_round: bool) -> str:
        """With no name, it is the reader's."""
        text = self.tr("Next round: {name}") if is_in_a_new_round else self.tr("Next: {name}")
        return text.format(name=name or self.tr("you"))

    def taken_back(self, what: str, name: str) -> str:
        return {
            "attack": self.tr("Taken back: {name}'s attack"),
            "action": self.tr("Taken back: {name}'s action"),
            "move": self.tr("Taken back: {name}'s move"),
            "turn": self.tr("The GM has taken back the last turn"),
            "end_of_turn": self.tr("The GM has taken back the end of the turn"),
            "something": self.tr("The GM has taken something back"),
        }[what].format(name=name)

    def cut_short(self) -> str:
        return self.tr("Your move was cut short. The GM will say why.")

    def stale(self) -> str:
        return self.tr("The game has moved on since then.")

    def unseated(self) -> str:
        return self.tr("Pick your creature first, and let the GM accept.")

    def gone(self) -> str:
        return self.tr("That creature is not in sight.")

    def turn(self, name: str | None, is_yours: bool, is_group: bool) -> str:
        if is_yours:
            return self.tr("Your turn")
        text = self.tr("Their turn: {name}") if is_group else self.tr("{name}'s turn")
        return text.format(name=name) if name else ""

    def waiting_for(self, name: str) -> str:
        return self.tr("Waiting for {name}").format(name=name)

    def waiting_for_group(self, name: str) -> str:
        return self.tr("Waiting for {name} to finish").format(name=name)

    def height(self, height: str, aloft: bool) -> str:
        return (self.tr("flying at {height}") if aloft else self.tr("{height} up")).format(height=height)

    def blast(self, radius: str) -> str:
        return self.tr("Blast radius: {radius}").format(radius=radius)

    def caught(self, names: Sequence[str]) -> str:
        return self.tr("In the blast: {names}").format(names=", ".join(names) or "—")

    def in_area(self, names: Sequence[str]) -> str:
        return self.tr("In the area: {names}").format(names=", ".join(names) or "—")

    def friends_caught(self, names: Sequence[str]) -> str:
        return self.tr("On your side: {names}").format(names=", ".join(names)) if names else ""

    def asked(self, is_defence: bool, dice: str) -> str:
        return self.tr("Choose a defence") if is_defence else self.tr("Roll {dice}").format(dice=dice)

    def wanted(self, is_amount: bool, adds: bool) -> str:
        """What the number that answers a roll is."""
        if is_amount:
            return self.tr("The total, with all that is added")
        return self.tr("The total, with the bonus") if adds else self.tr("Successes on your dice")

    def needs_target(self) -> str:
        return self.tr("Tap its target first.")

    def play(self, name: str) -> str:
        return self.tr("Play {name}").format(name=name)

    def playing(self, name: str) -> str:
        return self.tr("You are playing your ally, {name}").format(name=name)

    def bonus(self, bonus: str) -> str:
        return self.tr("attack {bonus}").format(bonus=bonus)

    def sheet(self) -> dict[str, str]:
        return {
            "temporary": self.tr("Temporary health"),
            "speed": self.tr("Speed"),
            "initiative": self.tr("Initiative"),
            "dark_sight": self.tr("Dark sight"),
            "flies": self.tr("Flies"),
            "attributes": self.tr("Attributes"),
            "saves": self.tr("Saves"),
            "skills": self.tr("Skills"),
            "weapons": self.tr("Weapons"),
        }

    def weapon(self, damage: str, range: str | None) -> str:
        text = self.tr("damage {damage}, range {range}") if range else self.tr("damage {damage}")
        return text.format(damage=damage, range=range)
