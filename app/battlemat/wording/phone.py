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
                "has phones switched on. The page keeps trying."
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
            "hint": self.tr("Drag your token. Tap a foe, a friend or yourself to act. Hold to point."),
            "hint_cards": self.tr("Tap a foe, a friend or yourself to act."),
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

    def stale(self) -> str:
        return self.tr("The game has moved on since then.")

    def unseated(self) -> str:
        return self.tr("Pick your creature first, and let the GM accept.")

    def gone(self) -> str:
        return self.tr("That creature is not in sight.")

    def turn(self, name: str | None, is_yours: bool) -> str:
        if is_yours:
            return self.tr("Your turn")
        return self.tr("{name}'s turn").format(name=name) if name else ""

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
