"""The names of surfaces, props and kinds of place."""

from battlemat.wording.phrases import Phrases
from battlemat_core.knowledge.battle import Knowledge, KnownLevel
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.props import Hindrance
from battlemat_core.model.surfaces import Surface
from battlemat_core.model.terrain import Material
from battlemat_core.places import PlaceKind


class PlaceWords(Phrases):
    def thing(self, key: str) -> str:
        """A prop by its key, or another object by its kind."""
        kinds = {
            "picture": self.tr("Picture"),
            "pin": self.tr("Pin"),
            "trap": self.tr("Trap"),
            "light": self.tr("Light"),
            "stairs": self.tr("Stairs"),
            "door": self.tr("Door"),
            "area": self.tr("Lasting area"),
        }
        return (self.props() | kinds).get(key, key)

    def props(self) -> dict[str, str]:
        return {
            "table": self.tr("Table"),
            "round_table": self.tr("Round table"),
            "bench": self.tr("Bench"),
            "chair": self.tr("Chair"),
            "stool": self.tr("Stool"),
            "counter": self.tr("Bar counter"),
            "shelf": self.tr("Shelves"),
            "hearth": self.tr("Hearth"),
            "bed": self.tr("Bed"),
            "rug": self.tr("Rug"),
            "steps": self.tr("Steps"),
            "ladder": self.tr("Ladder"),
            "barrel": self.tr("Barrel"),
            "keg": self.tr("Keg on a stand"),
            "crate": self.tr("Crate"),
            "sacks": self.tr("Sacks"),
            "chest": self.tr("Chest"),
            "cauldron": self.tr("Cauldron"),
            "firewood": self.tr("Firewood"),
            "cart": self.tr("Cart"),
            "boat": self.tr("Boat"),
            "bridge": self.tr("Bridge"),
            "signpost": self.tr("Signpost"),
            "fence": self.tr("Fence"),
            "haystack": self.tr("Haystack"),
            "tree": self.tr("Tree"),
            "fir": self.tr("Fir tree"),
            "snowy_fir": self.tr("Fir tree in snow"),
            "palisade": self.tr("Palisade"),
            "torch": self.tr("Wall torch"),
            "candles": self.tr("Candles"),
            "pots": self.tr("Pots"),
            "moss": self.tr("Moss"),
            "cracks": self.tr("Cracks"),
            "paving": self.tr("Round paving"),
            "masonry": self.tr("Old masonry"),
            "small_roof": self.tr("Small roof"),
            "snowy_boulder": self.tr("Boulder in snow"),
            "snowy_crag": self.tr("Crag in snow"),
            "snowy_log": self.tr("Log in snow"),
            "snowy_stump": self.tr("Stump in snow"),
            "snowy_stones": self.tr("Stones in snow"),
            "dead_tree": self.tr("Dead tree"),
            "bush": self.tr("Bush"),
            "fern": self.tr("Fern"),
            "flowers": self.tr("Flowers"),
            "reeds": self.tr("Reeds"),
            "mushrooms": self.tr("Mushrooms"),
            "stump": self.tr("Stump"),
            "log": self.tr("Fallen log"),
            "boulder": self.tr("Boulder"),
            "crag": self.tr("Crag"),
            "stones": self.tr("Small stones"),
            "standing_stone": self.tr("Standing stone"),
            "tent": self.tr("Tent"),
            "campfire": self.tr("Campfire"),
            "bedroll": self.tr("Bedroll"),
            "weapon_rack": self.tr("Weapon rack"),
            "stalagmite": self.tr("Stalagmite"),
            "crystals": self.tr("Crystals"),
            "bones": self.tr("Bones"),
            "web": self.tr("Web"),
            "pillar": self.tr("Pillar"),
            "fallen_pillar": self.tr("Fallen pillar"),
            "statue": self.tr("Statue"),
            "altar": self.tr("Altar"),
            "sarcophagus": self.tr("Sarcophagus"),
            "throne": self.tr("Throne"),
            "brazier": self.tr("Brazier"),
            "cage": self.tr("Cage"),
            "treasure": self.tr("Treasure"),
            "rubble": self.tr("Rubble"),
            "splinters": self.tr("Broken wood"),
            "trapdoor": self.tr("Trapdoor"),
            "well": self.tr("Well"),
            "fountain": self.tr("Fountain"),
            "stall": self.tr("Market stall"),
            "trough": self.tr("Trough"),
            "lamp_post": self.tr("Lamp post"),
            "roof": self.tr("House"),
        }

    def surfaces(self) -> dict[Surface, str]:
        return {
            "grass": self.tr("Grass"),
            "earth": self.tr("Earth"),
            "road": self.tr("Road"),
            "sand": self.tr("Sand"),
            "snow": self.tr("Snow"),
            "ice": self.tr("Ice"),
            "stone": self.tr("Flagstones"),
            "cobbles": self.tr("Cobbles"),
            "planks": self.tr("Planks"),
            "cave": self.tr("Cave floor"),
            "undergrowth": self.tr("Undergrowth"),
            "shallows": self.tr("Shallows"),
            "deep": self.tr("Deep water"),
            "chasm": self.tr("Chasm"),
            "rock": self.tr("Solid rock"),
        }

    def kinds(self) -> dict[PlaceKind, str]:
        return {
            "tavern": self.tr("Tavern"),
            "road": self.tr("Road"),
            "forest": self.tr("Forest"),
            "camp": self.tr("Camp"),
            "cave": self.tr("Cave"),
            "dungeon": self.tr("Dungeon"),
            "ruin": self.tr("Ruin"),
            "street": self.tr("Street"),
        }

    def level(self, level: KnownLevel) -> str:
        if level.name or not level.number:
            return " ".join(level.name.split()) or self.tr("Ground level")
        words = self.tr("Upper level {number}") if level.number > 0 else self.tr("Lower level {number}")
        return words.format(number=abs(level.number))

    def level_shown(self, known: Knowledge) -> str:
        """Nothing while the viewer knows of no other."""
        return self.level(known.levels[known.level]) if len(known.levels) > 1 else ""

    def level_of(self, figure: Figure, known: Knowledge) -> str:
        """Nothing unless it is on another than the one shown."""
        return self.level(known.levels[figure.level or ""]) if known.storeys_to(figure) else ""

    def elsewhere(self, figure: Figure, known: Knowledge) -> str:
        """An arrow to go after the name of one who is on another level."""
        storeys = known.storeys_to(figure)
        return " ↑" if storeys > 0 else " ↓" if storeys else ""

    def take_stairs(self) -> str:
        return self.tr("Take the stairs")

    def by_stairs(self, descends: bool, reading: str) -> str:
        way = self.tr("Down the stairs") if descends else self.tr("Up the stairs")
        return f"{way} · {reading}" if reading else way

    def materials(self) -> dict[Material, str]:
        return {
            "stone": self.tr("Stone"),
            "timber": self.tr("Timber"),
            "rock": self.tr("Rough rock"),
        }

    def hindrances(self) -> dict[Hindrance, str]:
        return {
            "none": self.tr("Hinders nobody"),
            "slows": self.tr("Difficult ground"),
            "low": self.tr("Stops feet, and gives cover"),
            "solid": self.tr("Stops feet and sight"),
            "bridges": self.tr("Can be walked over, as a bridge"),
        }
