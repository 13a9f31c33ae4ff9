import re

import numpy as np
import pytest

from support.exports import half_fogged, mark, page_of, poppler, where

RED, BLACK, WHITE = (255, 0, 0), (0, 0, 0), (255, 255, 255)
MM = 10  # pixels, as pages are rendered here


def extent(found):
    rows, columns = np.nonzero(found)
    return (np.ptp(columns) + 1) / MM, (np.ptp(rows) + 1) / MM


def texts(pdf):
    return poppler("pdftotext", "-layout", pdf, "-").decode().split("\f")[:-1]


@pytest.mark.parametrize(
    ("paper", "size", "scale", "mm", "metres"),
    [
        ("a4", (210, 297), "inch", 25.4, (6, 9)),
        ("letter", (215.9, 279.4), "cm", 10, (18, 22)),
        ("a4", (297, 210), 17.3, 17.3, (15, 9)),
    ],
)
def test_a_page_measures_true(export, table, paper, size, scale, mm, metres):
    mark(table, 0, 0, *metres)
    area = ("--area", -0.2, -0.2, metres[0] + 0.2, metres[1] + 0.2)
    pdf = export("a.pdf", "--print", "--paper", paper, "--scale", scale, *area)
    page = page_of(pdf, 1)
    assert len(texts(pdf)) == 1
    assert (page.shape[1] / MM, page.shape[0] / MM) == pytest.approx(size, abs=0.3)
    assert extent(where(page, RED)) == pytest.approx([side * mm for side in metres], rel=0.005)
    foot = where(page[-19 * MM :], BLACK)
    ruler = foot[foot.sum(axis=1).argmax(), -112 * MM :]
    assert ruler.sum() / MM == pytest.approx(100, rel=0.005)


@pytest.mark.parametrize("overlap", [0, 10, 25])
def test_pages_cut_at_their_marks_join_into_the_whole_map(export, table, overlap):
    mark(table, 0, 0, 11, 17)
    pdf = export("a.pdf", "--print", "--overlap", overlap, "--area", -0.5, -0.5, 11.5, 17.5)
    assert [re.search(r"[A-Z]\d", text)[0] for text in texts(pdf)] == ["A1", "A2", "B1", "B2"]

    def cut(number):
        page = page_of(pdf, number)
        (xs,) = np.nonzero(page[8 * MM, :, 0] < 128)
        (ys,) = np.nonzero(page[: -20 * MM, 8 * MM, 0] < 128)
        if number == 1:
            beyond = np.nonzero(where(page, RED))[1].max() - xs[-1]
            assert beyond / MM == pytest.approx(overlap / 2, abs=0.3)
        return where(page, RED)[ys[0] + 1 : ys[-1], xs[0] + 1 : xs[-1]]

    across, down = np.hstack([cut(1), cut(2)]), np.vstack([cut(1), cut(3)])
    assert (extent(across)[0], extent(down)[1]) == pytest.approx((11 * 25.4, 17 * 25.4), abs=0.5)


def test_paper_stays_white_where_there_is_no_map(export, table):
    def middle(*options):
        pdf = export("a.pdf", "--print", "--no-grid", "--area", *options)
        return page_of(pdf, 1, dpi=50)[25:200, 25:200]

    assert (middle(0, 0, 5, 5) >= 254).all()
    half_fogged(table)
    assert where(middle(0, 0, 5, 5), (0, 200, 0)).all()
    assert (middle(6, 0, 11, 5) >= 254).all()
    assert (middle(20, 0, 25, 5, "--gm") >= 254).all()


def test_cut_out_tokens_are_as_wide_as_their_positions_and_only_those_known(export, table):
    def sheet(*options):
        pdf = export("a.pdf", "--print", "--area", 0, 0, 2, 2, *options)
        assert "Tokens 1" in texts(pdf)[1]
        return ~where(page_of(pdf, 2), WHITE)[: -20 * MM]

    table.add("ann", side="party", name="A")
    assert extent(sheet())[0] == pytest.approx(25.4, abs=0.3)
    table.add("ogre", (5, 5), size=10, hidden=True)
    assert table["ogre"].width == 2
    assert extent(sheet())[0] == pytest.approx(25.4, abs=0.3)
    assert extent(sheet("--gm")[:, : 62 * MM])[0] == pytest.approx(50.8, abs=0.3)
    assert len(texts(export("a.pdf", "--print", "--area", 0, 0, 2, 2, "--no-cutouts"))) == 1


def test_a_token_larger_than_the_page_is_left_out_with_a_word(export, table, capsys):
    table.add("ogre", (5, 5), size=10)
    assert len(texts(export("a.pdf", "--print", "--scale", 150, "--area", 0, 0, 1, 1))) == 1
    assert "too large for a page" in capsys.readouterr().err


def test_a_tower_on_endless_ground_takes_one_page(export, table):
    table.do("set_place", base="grass")
    table.do("add_room", points=[(0, 0), (6, 0), (6, 6), (0, 6)])
    assert len(texts(export("a.pdf", "--print"))) == 1
