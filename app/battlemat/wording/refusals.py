"""A refusal in a few plain words."""

import errno
import os
from collections.abc import Iterable

from battlemat.wording.phrases import Phrases
from battlemat_core.model.values import in_language
from battlemat_core.refusal import Refusal

MOST_LINES = 8


class Refusals(Phrases):
    def message(self, refusal: Refusal) -> str:
        texts = self._play() | self._places() | self._requests() | self._files() | self._rulesets()
        if text := self._formulas().get(refusal.case, ""):
            text = "{key}: " * ("key" in refusal.facts) + text
        text = text or texts.get(f"{refusal.reason} {refusal.case}") or texts[refusal.reason]
        facts = self.facts(refusal.facts)
        if isinstance(metres := refusal.facts.get("metres"), float):
            facts["metres"] = self.length_up(metres)
        for key, table in (("resource", "resources"), ("action", "actions")):
            if key in facts and (listed := getattr(self.language.rules(), table, {}).get(facts[key])):
                facts[key] = in_language(listed.name, self.language.code)
        if problem := facts.get("problem"):
            facts["problem"] = self._troubles().get(problem, problem)
        return text.format_map(facts)

    def messages(self, refusals: Iterable[Refusal]) -> str:
        """A line for each. Of a crowd's, the first few stand for all."""
        lines = list(dict.fromkeys(map(self.message, refusals)))
        return "\n".join(lines[:MOST_LINES] + ["…"] * (len(lines) > MOST_LINES))

    def _troubles(self) -> dict[str, str]:
        """Why a file is not written, by the system's or SQLite's own words for it."""
        full, read_only = self.tr("the disk is full"), self.tr("the file or its disk is read-only")
        return {
            os.strerror(errno.ENOSPC): full,
            os.strerror(errno.EROFS): read_only,
            os.strerror(errno.EACCES): self.tr("permission denied"),
            os.strerror(errno.ENOTDIR): self.tr("a file is in the way of the folder"),
            os.strerror(errno.ENOENT): self.tr("there is no such file or folder"),
            "database or disk is full": full,
            "attempt to write a readonly database": read_only,
            "disk I/O error": self.tr("the disk failed"),
            "database is locked": self.tr("another program is holding it"),
        }

    def haste_offer(self, refusal: Refusal) -> str:
        return self.tr("Hasten for %n penalty tokens", None, int(refusal.facts["penalties"]))

    def pictures_lost(self, count: int) -> str:
        return self.tr("Pictures missing or damaged in the backup, and left out: {count}.").format(
            count=count
        )

    def no_window(self, has_display: bool) -> str:
        if has_display:
            return self.tr(
                "The display does not answer, or Qt lacks a system library, such as libxcb-cursor0."
            )
        return self.tr("There is no display to open a window on; demo, export and script work without one.")

    def _play(self) -> dict[str, str]:
        return {
            "not_allowed": self.tr("Only the GM can do that."),
            "not_allowed creature": self.tr("{name} is not yours to play."),
            "not_allowed turn": self.tr("Only the GM can end this turn."),
            "not_allowed locked": self.tr("The GM has locked the table."),
            "not_allowed paused": self.tr("The GM is arranging things."),
            "not_now too_late": self.tr("That move can no longer be taken back."),
            "not_now answer_first": self.tr("A question is waiting for its answer."),
            "not_now no_party": self.tr("No hero is on the map and standing, so there is nobody to fight."),
            "not_now no_foes": self.tr("There is no foe to fight. Put one on the map, hidden if you like."),
            "not_now no_fight": self.tr("There is no fight going on."),
            "not_now fight_is_on": self.tr("A fight is already going on."),
            "not_now nobody_can_act": self.tr("Nobody can act, so it is nobody's turn."),
            "not_now no_token": self.tr("{name} is not on the map."),
            "not_now unmeasured": self.tr("{name} is not on the map, so the range cannot be measured."),
            "not_now not_riding": self.tr("{name} is not riding."),
            "not_now no_hold": self.tr("{name} is holding nobody."),
            "not_now no_picture": self.tr("This battle has no picture."),
            "not_now nothing_shown": self.tr("The GM is not showing a battle."),
            "not_now attack_waits": self.tr("An attack is waiting to be settled."),
            "not_now no_question": self.tr("Nobody is being asked for that."),
            "not_now not_in_order": self.tr("{name} is not in the turn order."),
            "not_now initiative_wanted": self.tr("{name} has yet to roll initiative."),
            "not_now already_last": self.tr("{name} is the last in this round already."),
            "not_now in_a_battle": self.tr("{name} is still in a battle."),
            "not_now no_fog": self.tr("This battle has no fog."),
            "not_now no_room_there": self.tr("Walls do not enclose a room there."),
            "no_line": self.tr("A wall is in the line of fire."),
            "locked": self.tr("It is locked."),
            "out_of_range door": self.tr("Nobody stands next to that door."),
            "no_path fog": self.tr("You have not seen that ground yet."),
            "occupied doorway": self.tr("Someone is in the doorway."),
            "occupied no_room": self.tr("The walls leave no room for everyone."),
            "cannot_mount wall": self.tr("There is a wall between {rider} and {mount}."),
            "down": self.tr("{name} is down."),
            "not_your_turn": self.tr("It is not {name}'s turn."),
            "held": self.tr("{name} is held, and must wrestle free first."),
            "held holder": self.tr("{name} is holding someone, and must let go first."),
            "cannot_mount size": self.tr("{mount} is too small to carry {rider}."),
            "cannot_mount side": self.tr("{mount} is on another side, and will not carry {rider}."),
            "cannot_mount down": self.tr("{name} is down."),
            "cannot_mount taken": self.tr("{name} already rides or carries someone."),
            "cannot_mount reach": self.tr("{mount} is out of {rider}'s reach."),
            "occupied": self.tr("{name} is already there."),
            "occupied dismount": self.tr("There is no room for {name} to dismount."),
            "no_path": self.tr("There is no way through."),
            "no_path climb": self.tr("Too high to climb: it needs steps or a ladder."),
            "no_path blocked": self.tr("{name} is in the way."),
            "no_path limit": self.tr("There is no route of {length} {unit} or less."),
            "too_far": self.tr("Too far: {metres} of {left} {unit}."),
            "out_of_range": self.tr("Out of range: {metres} {unit}, and the weapon reaches {length} {unit}."),
            "bad_defence": self.tr(
                "{name} cannot answer this attack with “{defence}”, only with: {allowed}."
            ),
            "no_action_left": self.tr("{name} has no action left."),
            "too_hasty": self.tr("{name} cannot hasten any more in this turn."),
            "bad_roll": self.tr("More successes than the dice allow: {name} rolls {dice}, not {successes}."),
            "bad_roll total": self.tr("{name} rolls from {low} to {high} with the bonus, not {successes}."),
            "spent": self.tr("{name} does not have enough of this: {resource}."),
            "out_of_range action": self.tr("Out of range: {metres} {unit}, and it reaches {length} {unit}."),
            "not_now nothing_to_amend": self.tr("There is no attack or action to amend."),
            "not_now amend_later": self.tr(
                "More than moves and ended turns has happened since. Undo that first."
            ),
            "not_now amend_move": self.tr(
                "{name} moved afterwards, and with these rolls could not. Undo that move first."
            ),
            "not_now amend_turn": self.tr(
                "{name} ended a turn afterwards, and with these rolls could not. Undo that first."
            ),
            "not_now amend_order": self.tr(
                "With these rolls, {other} would have had a turn before {name} went on. Undo to there first."
            ),
            "bad_roll amount": self.tr("Those dice give from {low} to {high}, not {total}."),
            "not_now roll_is_due": self.tr(
                "This roll cannot be called off. Answer it, or undo what called for it."
            ),
            "nothing_to_undo": self.tr("There is nothing to undo."),
            "nothing_to_redo": self.tr("There is nothing to redo."),
        }

    def _places(self) -> dict[str, str]:
        return {
            "unknown level_name": self.tr("This version has no level “{name}”. It has: {known}."),
            "unknown level": self.tr("There is no level “{id}”."),
            "bad_request same_level": self.tr("Stairs lead to another level."),
            "bad_request levels": self.tr("A battle holds {limit} levels at most."),
            "not_now first_level": self.tr("The first level cannot be deleted."),
            "no_line level": self.tr("That is on another level."),
            "occupied landing": self.tr("There is nowhere to land here."),
            "not_allowed flying": self.tr("{name} cannot fly."),
            "unknown object": self.tr("There is no object “{id}”."),
            "unknown prop": self.tr("There is no prop “{key}”. The program has: {known}."),
            "unknown handout": self.tr("There is no handout “{id}”."),
            "bad_request strokes": self.tr("A level holds {limit} strokes of paint at most."),
            "bad_request objects": self.tr("A level holds {limit} objects at most."),
            "bad_request handouts": self.tr("A campaign holds {limit} handouts at most."),
            "bad_request empty_handout": self.tr("A handout needs a text or a picture."),
            "bad_request tiny_room": self.tr("That encloses no ground. Drag out a larger shape."),
            "bad_request huge_object": self.tr("An object is {length} {unit} across at most."),
            "not_now has_creatures": self.tr("A battle with creatures in it cannot be replaced."),
            "not_now no_rooms_meet": self.tr("Two rooms do not meet there."),
            "not_now roofed": self.tr(
                "Its inside is on another level. First take its roof off, with a height of 0."
            ),
            "not_now no_room_built": self.tr("No room was built there."),
            "not_now no_wall_there": self.tr("There is no wall there to set it into."),
            "not_now has_picture": self.tr(
                "That would cover the whole picture. Paint a part of it, or remove it first."
            ),
            "not_now cannot_hitch": self.tr("That cannot be pulled."),
            "not_now unbreakable": self.tr(
                "That has no health. Give some to a prop or a door to make it breakable."
            ),
            "not_now broken": self.tr("It is broken."),
        }

    def _requests(self) -> dict[str, str]:
        return {
            "bad_request": self.tr("That cannot be done as asked: {problem}"),
            "bad_request long_line": self.tr("The line is longer than {limit} MB."),
            "bad_request not_text": self.tr("The line is not UTF-8 text."),
            "bad_request no_verb": self.tr("A request is a JSON object with either “do” or “ask”."),
            "bad_request id_in_use": self.tr("The id “{id}” is already in use."),
            "bad_request attribute": self.tr("There is no attribute “{key}”. The rules have: {known}."),
            "bad_request skill": self.tr("There is no skill “{key}”. The rules have: {known}."),
            "bad_request attack": self.tr("There is no attack “{key}”. The rules have: {known}."),
            "bad_request condition": self.tr("There is no condition “{key}”. The rules have: {known}."),
            "bad_request whose_roll": self.tr("An attribute or a skill needs a creature to roll it."),
            "bad_request self_share": self.tr("It takes two to share a position."),
            "bad_request typed_number": self.tr(
                "{field}: “{typed}” is not a whole number from {low} to {high}."
            ),
            "bad_request typed_score": self.tr(
                "{field}: {score} looks like a score. Type its bonus, {bonus},"
                " or +{score} if the bonus is that large."
            ),
            "bad_request typed_length": self.tr(
                "{field}: “{typed}” is not a length from {low} to {high} {unit}."
            ),
            "bad_request nameless": self.tr("{field} needs a name."),
            "bad_request typed_fraction": self.tr("{field}: “{typed}” is not a number from {low} to {high}."),
            "bad_request no_target": self.tr("An attack needs a target, or for a blast a point."),
            "bad_request no_blast": self.tr("“{weapon}” has no blast, so it cannot be aimed at a point."),
            "bad_request crossings": self.tr("The walls cross one another more than {limit} times."),
            "bad_request name_twice": self.tr("Two heroes are called {name}."),
            "bad_request walls": self.tr("A battle holds {limit} wall segments at most."),
            "bad_request huge_region": self.tr(
                "The fog can change over {length} {unit} at most in one step."
            ),
            "unknown action": self.tr("{name} has no action “{action}”."),
            "bad_request did_not_roll": self.tr("“{id}” did not roll against the last action."),
            "bad_request no_resource": self.tr("Neither the sheet nor the rules have a resource “{key}”."),
            "unknown area": self.tr("There is no lasting area “{id}”."),
            "bad_request no_area": self.tr("“{action}” is not aimed at a point."),
            "bad_request only_self": self.tr("“{action}” acts only on its user."),
            "bad_request aim_it": self.tr("“{action}” needs a target other than its user."),
            "bad_request action_twice": self.tr("Two actions are called “{action}”."),
            "bad_request areas": self.tr("A battle holds {limit} lasting areas at most."),
            "bad_request damage_type": self.tr(
                "There is no type of damage “{key}”. The rules have: {known}."
            ),
            "bad_request resource": self.tr("{name} has {limit} at most of this: {resource}."),
            "bad_request negative": self.tr("In these rules a rating cannot be below 0: {key}."),
            "bad_request edge": self.tr("Only a die that adds a bonus is rolled twice, not a pool."),
            "bad_request give_ally": self.tr("Only an ally can be given, and only to one of the party."),
            "unknown wall": self.tr("There is no wall “{id}”."),
            "unknown door": self.tr("There is no door “{id}”."),
            "bad_request no_range": self.tr("The weapon “{weapon}” needs a range."),
            "bad_request weapon_twice": self.tr("Two weapons are called “{weapon}”."),
            "bad_request self_attack": self.tr("A creature cannot attack itself."),
            "bad_request band": self.tr("Range bands go from 0 to {last}."),
            "bad_request pool": self.tr("A pool holds {limit} dice at most."),
            "bad_request rehearsal": self.tr("A rehearsal takes {limit} fighters at most."),
            "bad_request crowd": self.tr("A battle holds {limit} creatures at most."),
            "bad_request health": self.tr("{name} has {limit} health at most."),
            "bad_request off_world": self.tr(
                "That would be more than {length} {unit} from the middle of the map."
            ),
            "bad_request same_point": self.tr("Mark two different points."),
            "bad_request tiny_picture": self.tr("The picture would be less than {length} {unit} across."),
            "unknown creature": self.tr("There is no creature “{id}” in this battle."),
            "unknown weapon": self.tr("{name} has no weapon “{weapon}”."),
            "unknown species": self.tr("There is no “{id}” in the bestiary."),
            "unknown drawing": self.tr("There is no drawing “{id}”."),
            "unknown entry": self.tr("That is no longer in the library."),
            "unknown battle": self.tr("There is no such battle."),
            "unknown picture": self.tr("The campaign has no such picture."),
        }

    def _formulas(self) -> dict[str, str]:
        """By case alone, since a request and a ruleset may both hold one."""
        return {
            "formula_long": self.tr("A formula holds {limit} characters at most."),
            "formula_dice": self.tr("“{formula}” has more than {limit} dice."),
            "formula_end": self.tr("“{formula}” ends too soon: a number, dice or a name must follow."),
            "formula_bracket": self.tr("In “{formula}”, a bracket is not closed."),
            "formula_start": self.tr("A formula cannot begin with “{found}”."),
            "formula_misplaced": self.tr("In “{formula}”, “{found}” cannot follow “{before}”."),
            "formula_name": self.tr("In “{formula}”, “{found}” is not known. Allowed: {known}."),
            "formula_no_names": self.tr(
                "In “{formula}”, “{found}” is not dice, and ratings need a creature."
            ),
            "formula_zero": self.tr("“{formula}” divides by 0."),
            "formula_large": self.tr("In “{formula}”, {found} is more than {limit}."),
            "formula_sides": self.tr("In “{formula}”, “{found}” must have 1 to {limit} sides."),
            "formula_keep": self.tr("In “{formula}”, “{found}” must keep from one die to all that it rolls."),
            "formula_alone": self.tr("A roll has either a formula, or an attribute, a skill and dice."),
        }

    def _files(self) -> dict[str, str]:
        return {
            "bad_file missing": self.tr("There is no file {path}."),
            "bad_file not_a_list": self.tr(
                "This cannot be read as a list of creatures. Save it as XLSX or CSV, without a password."
            ),
            "bad_file unsure_letters": self.tr(
                "This file does not say whether its letters are Russian or Western. "
                "Save it as XLSX or as CSV UTF-8."
            ),
            "bad_file empty_list": self.tr("There are no creatures in this list."),
            "bad_file huge_list": self.tr(
                "A list may have at most {rows} rows and {columns} columns. Split it into several."
            ),
            "bad_file no_headings": self.tr("The table needs a row of headings, with Name among them."),
            "bad_file needs_d20": self.tr(
                "These are 5e monsters, which need the d20 rules. Import them into a new campaign with "
                "those rules, or change this one's rules first."
            ),
            "bad_request long_entry": self.tr("The sheet of {name} is too long for a spreadsheet's cell."),
            "bad_file exists": self.tr("{path} already exists."),
            "bad_file unreadable": self.tr("{path} cannot be read."),
            "bad_file foreign": self.tr("{path} is not a Battlemat campaign."),
            "bad_file damaged": self.tr("{path} is damaged. It has been left as it is."),
            "bad_file newer": self.tr("{path} was saved by a newer Battlemat. Update to open it."),
            "bad_file in_use": self.tr("{path} is open in another Battlemat."),
            "bad_file no_pictures": self.tr("There are no pictures in that folder."),
            "bad_file many_pictures": self.tr("At most {limit} pictures can come in at once. Choose fewer."),
            "bad_file huge_folder": self.tr(
                "That folder holds more than {limit} files. Choose a smaller one."
            ),
            "bad_file not_a_picture": self.tr("That is not a PNG, JPEG, WebP, GIF or AVIF picture."),
            "bad_file not_a_map": self.tr(
                "That is not a PNG, JPEG, WebP, GIF or AVIF picture, a PDF, a Universal VTT map, a Foundry "
                "scene or a watabou dungeon."
            ),
            "bad_file video": self.tr(
                "A video cannot be a map. Use the map's still version, or save one frame as PNG or JPEG."
            ),
            "bad_file archive": self.tr("That is an archive. Unpack it, and bring in the files inside."),
            "bad_file project": self.tr(
                "That is a project of {editor}. Open it there, and export it as PNG or JPEG."
            ),
            "bad_file vtt_project": self.tr(
                "That is a project of {editor}. Open it there, and export it as Universal VTT, which keeps "
                "its walls, or as PNG or JPEG."
            ),
            "bad_file locked_pdf": self.tr("The PDF needs a password. Save a copy without one."),
            "bad_file long_pdf": self.tr("The PDF has more than {limit} pages."),
            "bad_file huge_page": self.tr("The page is more than {limit} metres long."),
            "bad_file no_page": self.tr("There is no page {page}. The last is {pages}."),
            "bad_file no_pages": self.tr("Only a PDF has pages."),
            "bad_file huge_scene": self.tr("The scene has more than {limit} walls."),
            "bad_file huge_dungeon": self.tr(
                "The dungeon is too large. It may have {rooms} rooms and passages, within {cells} cells."
            ),
            "bad_file broken_map": self.tr(
                "The map's file is cut short or damaged. Export or download it again."
            ),
            "bad_file damaged_map": self.tr("The map is damaged, at “{problem}”."),
            "bad_file failed": self.tr("The file could not be read: {problem}"),
            "bad_file damaged_picture": self.tr("The picture is damaged."),
            "bad_file huge_picture": self.tr("The picture has more than {limit} megapixels."),
            "bad_file huge_file": self.tr("The file is larger than {limit} MB."),
            "bad_file export_format": self.tr("The name {path} must end in one of: {known}."),
            "bad_file over_campaign": self.tr("{path} is the campaign itself. Choose another name."),
            "bad_file over_other": self.tr("{path} is a campaign. Choose another name."),
            "bad_request huge_export": self.tr(
                "The picture would be {width} × {height} pixels, and the limit is {limit} megapixels"
                " and {side} pixels a side. Choose a lower resolution."
            ),
            "bad_request many_pages": self.tr(
                "That would take {pages} pages, and the limit is {limit}. Choose a smaller scale or area."
            ),
            "unknown battle_name": self.tr("There is no battle “{name}”. The campaign has: {known}."),
            "unknown round": self.tr("This battle has had no round {number}."),
            "not_saved": self.tr("Could not write {path}: {problem}."),
            "not_saved stopped": self.tr(
                "Could not write {path}: {problem}. Play can go on only in another file."
            ),
            "not_saved held": self.tr("The campaign's file is busy. Try again in a moment."),
            "bad_file backup": self.tr(
                "{path} is a backup, whose pictures are in its folder. Open it there with File > Open."
            ),
            "not_saved backup": self.tr("No backup can be kept in {path}: {problem}."),
            "not_saved changed": self.tr(
                "Another program has changed {path}. Open it again, or go on in another file."
            ),
            "not_allowed preparation": self.tr(
                "The players never saw that moment. Choose another, or add --play-from or --gm."
            ),
            "unknown moment": self.tr("There is no such moment in this battle."),
        }

    def _rulesets(self) -> dict[str, str]:
        return {
            "bad_rules not_text": self.tr("The file is not UTF-8 text. Save it again with that encoding."),
            "bad_rules comma": self.tr(
                "Line {line}: in this file a number is written with a point, such as 1.5."
            ),
            "bad_rules syntax_at": self.tr(
                "The file is not valid TOML at line {line}, column {column} ({problem})."
            ),
            "bad_rules syntax": self.tr("The file is not valid TOML: {problem}."),
            "bad_rules unknown": self.tr("There is no rule {key}. Allowed there: {known}."),
            "bad_rules missing": self.tr("{key} is missing."),
            "bad_rules choice": self.tr("{key} cannot be “{value}”. Allowed: {known}."),
            "bad_rules reference": self.tr(
                "{key} uses “{value}”, which these rules would not have. Allowed: {known}."
            ),
            "bad_rules whole": self.tr("{key} must be a whole number from {low} to {high}, not “{value}”."),
            "bad_rules number": self.tr("{key} must be a number from {low} to {high}, not “{value}”."),
            "bad_rules flag": self.tr("{key} must be true or false, not “{value}”."),
            "bad_rules text": self.tr("{key} must be a text of 1 to {high} letters, not “{value}”."),
            "bad_rules table": self.tr("{key} must be a table of keys and values, not “{value}”."),
            "bad_rules list": self.tr("{key} must be a list of {low} to {high} entries."),
            "bad_rules entries": self.tr("{key} must have {low} to {high} entries."),
            "bad_rules again": self.tr("{key} may name faces from 1 to {sides}, and half of them at most."),
            "bad_rules again_negative": self.tr("{key} may not name a face that takes successes away."),
            "bad_rules again_adds": self.tr("{key} must be empty where one die is rolled with a bonus."),
            "bad_rules ascending": self.tr(
                "The rows of {key} must go from the smallest size up, each size once."
            ),
            "bad_rules taken": self.tr("{key} needs another key: one without a dot, that nothing else has."),
            "bad_rules no_innate": self.tr("{key} must have an innate weapon, for those who carry none."),
        }
