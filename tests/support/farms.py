"""A game of turkey in virtual time."""


def picking(table, devices="abc", **settings):
    pages = table.seat(devices, **settings)
    pages[0].do("start")
    pages[0].move(pages[0].own["choices"][0])
    return pages


def play_out(table, pages):
    while table.state.stage == "playing":
        for page in pages:
            for own in page.play["own"]:
                if "choices" in own:
                    page.move(own["choices"][0], own)
        table.wait(1)


def names(page, key="seats"):
    return [seat["name"] for seat in page.lobby[key]]
