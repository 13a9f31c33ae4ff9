"""Handouts and built places on a phone."""

import io
import json

from PIL import ExifTags, Image

from support.phones import Handset, get, in_browser, needs_browser
from support.secret_things import picture_file

MARKUP = '<img src=x onerror="document.title=1">'


def save(table):
    (exif := Image.Exif())[ExifTags.Base.Artist] = "traitor"
    photo = picture_file("red", (3000, 1500), "JPEG", exif=exif, comment="traitor")
    handout = {"text": MARKUP, "name": "traitor", "picture": table.game.file.keep_picture(photo)}
    table.do("save_handout", id="traitor", handout=handout)


def test_its_picture_is_made_anew_and_served_only_while_it_is_shown(host, table):
    save(table)
    ann = host.wire("Ann")
    table.do("show_handout", id="traitor")
    ann.catch_up(host.phones)
    url = host.url + ann.state["handout"]["picture"]
    sent = get(url).body
    assert Image.open(io.BytesIO(sent)).size == (2048, 1024)
    assert b"traitor" not in sent + json.dumps(ann.heard).encode()
    for blank, status in ((True, 404), (False, 200)):
        table.game.screens.set(blank=blank)
        ann.catch_up(host.phones)
        assert get(url).status == status
    table.do("show_handout")
    ann.catch_up(host.phones)
    assert (ann.state["handout"], get(url).status) == (None, 404)


def test_the_ground_follows_a_built_place_and_a_blow_is_news(host, table):
    ann, pictures = host.wire("Ann"), set()
    for do, fields in (
        ("set_place", {"base": "grass", "frame": [(0, 0), (8, 4)]}),
        ("paint_surface", {"surface": "road", "regions": [{"points": [(0, 3), (7, 3)], "radius": 0.4}]}),
        ("add_prop", {"id": "barrel", "prop": "barrel", "at": (1.5, 0.5), "health": 1}),
        ("strike_object", {"id": "ann", "object": "barrel", "weapon": "sword", "rolls": {"attack": 3}}),
        ("set_place", {"look": "ink"}),
    ):
        table.do(do, **fields)
        ann.catch_up(host.phones)
        pictures.add(ann.last("ground")["picture"])
    assert len(pictures) == 5
    assert ann.log[-1]["text"].endswith("and it breaks")


@needs_browser
def test_it_is_zoomed_closed_and_opened_again_on_the_page(host, table):
    from playwright.sync_api import expect

    save(table)

    def story(browser, at_desk):
        ann = Handset(browser, host.url).sit(host.phones, at_desk, "Ann")
        sheet = ann.page.locator("#handout")
        at_desk(lambda: table.do("show_handout", id="traitor"))
        expect(sheet.locator("p")).to_have_text(MARKUP)
        ann.wait("document.querySelector('#leaf img').naturalWidth")
        ann.touch("Start", (170, 300), (220, 300))
        ann.touch("Move", (150, 300), (240, 300))
        ann.touch("Move", (120, 300), (270, 300))
        ann.touch("End")
        ann.wait("page.handout.leaf.scrollWidth > 900")
        assert ann.look("visualViewport.scale") == 1
        ann.press("Close", "#handout")
        at_desk(lambda: table.do("end_turn"))
        expect(ann.page.locator("#bar")).to_contain_text("Bob's turn")
        expect(sheet).to_be_hidden()
        ann.press("Handout")
        expect(sheet).to_be_visible()
        at_desk(lambda: table.do("show_handout"))
        expect(sheet).to_be_hidden()
        expect(ann.page.locator("#reopen")).to_be_hidden()
        assert ann.errors == []

    in_browser(story)
