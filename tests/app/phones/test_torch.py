def test_a_torch_is_offered_in_the_dark_and_can_be_put_out(host, table):
    ann = host.wire("Ann")
    ann.catch_up(host.phones)
    assert ann.state["you"]["torch"] is None
    table.do("set_light", light="dark")
    for text, lit in (("Light a torch", True), ("Put the light out", False)):
        ann.catch_up(host.phones)
        assert ann.state["you"]["torch"] == {"text": text, "lit": lit}
        ann.act("torch", lit=lit)
        assert (table.known.figures["ann"].light is not None) == lit


def test_the_sheet_tells_of_dark_sight_and_flight(host, table):
    table.do("edit", id="ann", sheet={"size": 5, "dark_sight": 12, "flies": True})
    supplies = host.wire("Ann").catch_up(host.phones)["you"]["sheet"]["supplies"]
    assert [name for name, _ in supplies] == ["Dark sight", "Flies"]
