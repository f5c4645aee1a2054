"""The playground in Chromium."""

import re

from playwright.async_api import expect

from cogs.client import Parlour
from cogs.games.registry import GAMES
from cogs.interactions.repeats import TIME_TO_SEE
from playground.server import serve
from playground.session import open_session
from simulator.service import SimulatedDiscord

expect.set_options(timeout=20_000)

WATCH_RESTART = """() => {
    const banner = document.querySelector("#restarting");
    window.restarted = new Promise((done) =>
        new MutationObserver(() => banner.hidden && done()).observe(banner, { attributes: true }));
}"""


async def test_figure_it_is_played_to_its_end_in_two_tabs(open_tab):
    mia, ben = await open_tab("Mia"), await open_tab("Ben", width=360)
    await mia.type("/figure-it")
    await ben.press("Join")
    await mia.press("Start")
    await ben.press("👀 See tiles")
    await expect(ben.private).to_contain_text("Only you can see this")
    await expect(mia.channel.locator(".private")).to_have_count(0)

    await mia.page.evaluate(WATCH_RESTART)
    await mia.use_tool("Restart bot")
    await mia.page.evaluate("restarted")
    await mia.type("/board")
    await expect(mia.board).to_contain_text("used /board")
    # Each cheats by reading their tiles from the other's screen: Mia's DM, and Ben's private view.
    views = {"Mia": (mia, mia.dms, ben.private), "Ben": (ben, ben.private, mia.dms)}
    while "wins!" not in await mia.board.inner_text():
        picture = await mia.board.locator("img").get_attribute("alt")
        name = re.match(r"Figure It\. (\w+)", picture)[1]
        tab, own, other = views[name]
        hidden = int(re.search(rf"{name}: (\d) hidden", picture)[1])
        await expect(other.locator("img")).to_have_attribute(
            "alt", re.compile(rf"{name}: hidden( \d){{{hidden}}}[.;]")
        )
        await expect(own.locator("img")).to_have_attribute(
            "alt", re.compile(rf"^Figure It. (Your turn|Guess)[^$]*You: {hidden} ")
        )
        number = re.search(rf"{name}: hidden (\d)", await other.locator("img").get_attribute("alt"))[1]
        await tab.press(number, own, delay=TIME_TO_SEE + 150)
        await expect(mia.board.locator("img")).not_to_have_attribute("alt", picture)

    await expect(ben.board.get_by_role("button", name="Rematch")).to_be_visible()
    await expect(ben.board.locator("img")).to_have_js_property("naturalWidth", 800)
    assert await ben.page.evaluate("document.documentElement.scrollWidth") == 360


async def test_chat_stays_text_and_reactions_and_people_and_themes_switch(open_tab):
    tab = await open_tab("Mia")
    await tab.type("<img src=x onerror=alert(1)> **bold**")
    message = tab.channel.locator("article")
    await expect(message.locator(".text")).to_have_text("<img src=x onerror=alert(1)> bold")
    for name, count in (("Mia", 1), ("Yuki", 2), ("Mia", 1)):
        await tab.become(name)
        await message.hover()
        await message.get_by_label("React with 🎉").click()
        await expect(message.locator(".reactions")).to_have_text(f"🎉 {count}")

    await tab.type("/nonsense")
    await expect(tab.page.get_by_role("status")).to_contain_text("no command /nonsense")
    await expect(tab.channel.locator("input")).to_have_value("/nonsense")
    await tab.type("/rules game:Figure It")
    await expect(tab.private).to_contain_text("How to play Figure It")
    await tab.use_tool("Light theme")
    await tab.use_tool("Phone width")
    await expect(tab.channel).to_have_css("background-color", "rgb(255, 255, 255)")
    await expect(tab.channel).to_have_css("width", "360px")


async def test_a_click_lands_although_somebody_else_acts_between_press_and_release(open_tab):
    mia, ben = await open_tab("Mia"), await open_tab("Ben")
    await mia.type("/figure-it")
    await expect(ben.board.locator("img")).to_have_js_property("complete", True)
    await ben.board.get_by_role("button", name="Join").hover()
    await ben.page.mouse.down()
    await mia.become("Kofi")
    await mia.press("Join")
    await expect(ben.board).to_contain_text("2. Kofi")
    await ben.page.mouse.up()
    await expect(mia.board).to_contain_text("3. Ben")


async def test_a_reaction_lands_while_the_bot_counts_down_and_the_race_follows(open_tab):
    tab = await open_tab("Mia", width=360)
    await tab.type("/figure")
    await tab.board.get_by_label("Add computer").select_option("easy")
    await tab.press("Start")
    red = tab.board.locator(".reactions [data-emoji='🔴']")
    await red.click()
    await expect(red).to_have_text("🔴 2")
    await expect(tab.board).to_contain_text(re.compile("Tap the answer!|Answer one of them!"))
    await tab.board.locator(".reactions [data-emoji='🤷']").click()
    await expect(tab.board).to_contain_text("Mia, only 🤷 counts.")


async def test_a_game_is_one_tap_away_on_a_phone(open_tab):
    tab = await open_tab("Mia", width=360)
    covers = tab.channel.locator(".cover img")
    await expect(covers).to_have_count(len(GAMES))
    for cover in await covers.all():
        await expect(cover).to_have_js_property("naturalWidth", 800)
        await expect(cover).to_be_in_viewport(ratio=1)
    await tab.page.get_by_label("Play Figure It against a computer").click()
    await expect(tab.private.get_by_role("button", name="More")).to_be_in_viewport()
    assert await tab.page.evaluate("document.documentElement.scrollWidth") == 360

    await tab.type("/graduation")  # Its lobby sends a greeting.
    to_dms = tab.page.locator("[data-pane='dm']")
    await expect(to_dms).to_contain_class("unread")
    await to_dms.click()
    await expect(tab.dms.get_by_text("You have a seat")).to_be_in_viewport()
    await expect(to_dms).not_to_contain_class("unread")


async def test_one_person_fills_a_night_with_thirty(open_tab):
    tab = await open_tab("Ben", width=360)
    await tab.press("Game night", tab.channel)
    for label, guests in (("one more person", 2), ("three more people", 5), ("everybody", 30)):
        await tab.page.get_by_label(f"Have {label} join").click()
        await expect(tab.board.locator("img")).to_have_attribute("alt", re.compile(rf"\b{guests} so far"))
    await tab.page.get_by_label("Have one more person join").click()
    await expect(tab.page.get_by_role("status")).to_have_text("Everybody else has tapped that already.")
    await tab.become("Nils")
    await expect(tab.page.locator("#people [aria-pressed='true']")).to_have_text("Nils")


async def test_a_reload_keeps_the_channel_and_the_pane(open_tab):
    tab = await open_tab("Mia", width=360)
    await tab.press("# lounge", tab.channel)
    await tab.type("Anybody here?")
    await expect(tab.channel.locator("article")).to_contain_text("Anybody here?")
    await tab.page.reload()
    await expect(tab.channel.locator("article")).to_contain_text("Anybody here?")
    await tab.press("DMs", tab.channel)
    await tab.page.reload()
    await expect(tab.dms).to_contain_text("Mia's DMs")
    await expect(tab.channel).to_be_hidden()


async def test_options_and_their_choices_are_suggested(open_tab):
    tab = await open_tab("Mia")
    box, suggested = tab.channel.locator("input"), tab.channel.locator(".suggestions b")
    await box.fill("/night st")
    await suggested.click()
    await expect(suggested).to_have_text(
        ["Send /night start", "rounds:", "minutes:", "tables:", "cup:", "crowd:"]
    )
    await suggested.get_by_text("rounds:").click()
    await expect(tab.channel.locator(".suggestions")).to_contain_text("From 1 to 12.")
    await box.press_sequentially("2 m")
    await expect(suggested).to_have_text(["minutes:"])

    await box.fill("/figure op")
    await box.press("Tab")
    await expect(suggested).to_have_text(["easy", "normal", "hard"])
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        await box.press(key)
    await expect(box).to_have_value("/figure opponent:normal ")
    await expect(suggested).to_have_text(["Send /figure opponent:normal", "mode:"])
    await expect(tab.channel.locator(".suggestions small")).not_to_contain_text(["…"])

    await box.fill("/night schedule zone:reykj")
    await suggested.get_by_text("Reykjavik").click()
    await expect(box).to_have_value(re.compile("zone:Atlantic/Reykjavik $"))

    await box.fill("/rules game:fig")
    await expect(suggested).to_have_text(["Figure", "Figure It"])
    await suggested.last.click()
    await expect(tab.private).to_contain_text("How to play Figure It")

    await tab.type("/night schedule day:Friday time:12:00 zone:UTC")
    await expect(tab.board.locator("time").first).to_have_text(re.compile(r"^\w+day, "))


async def test_what_is_done_during_a_restart_fails_in_discords_words(open_tab_at, tmp_path):
    simulated = SimulatedDiscord(round_trip=0)
    async with open_session(lambda: Parlour(tmp_path), simulated) as session, serve(session, [0]) as address:
        mia, ben = await open_tab_at(address, "Mia"), await open_tab_at(address, "Ben")
        await mia.type("/figure-it")
        await expect(ben.board).to_contain_text("1. Mia")
        login = simulated.hold("GET", "/users/@me")
        try:
            await ben.use_tool("Restart bot")
            await expect(mia.page.locator("#restarting")).to_be_visible()
            await ben.board.hover()
            await ben.board.get_by_label("React with 🎉").click()
            await expect(ben.page.get_by_role("status")).to_contain_text("did not see that reaction")
            await ben.press("Join")
            await mia.type("/help")
            await expect(mia.page.get_by_role("status")).to_have_text("The application did not respond")
            await expect(mia.channel.locator("input")).to_have_value("/help")
            await expect(ben.board.get_by_role("alert")).to_have_text("This interaction failed")
        finally:
            login.release()
        await expect(ben.page.locator("#restarting")).to_be_hidden()
        await ben.press("Join")
        await expect(ben.board).to_contain_text("2. Ben")
        await expect(ben.board.get_by_role("alert")).to_have_count(0)


async def test_a_game_is_played_in_each_place_that_lacks_the_bot(open_tab):
    mia, ben = await open_tab("Mia", width=390), await open_tab("Ben")
    for place in ("server without the bot", "Mia & Ben", "group DM"):
        for tab in (mia, ben):
            await tab.press(f"@ {place}", tab.page.locator("#channels"))
        await mia.type("/figure-it")
        await ben.press("Join")
        await expect(mia.board).to_contain_text("Ben")
        await mia.press("Start")
        await expect(ben.board).to_contain_text("tap a number")


async def test_a_new_server_gets_the_welcome_and_its_owner_sets_it_up(open_tab):
    owner = await open_tab("Yuki", 390)
    await owner.use_tool("Add the bot to a new server")
    await owner.press("Set up")
    await owner.private.get_by_label("Add or remove a channel").select_option(label="#no-pictures")
    await expect(owner.private).to_contain_text("and their threads")
    await owner.press("Next", owner.private)
    await expect(owner.private).to_contain_text("Attach Files")


async def test_a_person_is_challenged_from_beside_their_message(open_tab):
    tab = await open_tab("Ben", width=360)
    await tab.type("Anybody for a game?")
    await tab.become("Mia")
    await tab.press("Challenge", tab.channel)
    await tab.press("Primary", tab.private)
    await expect(tab.board).to_contain_text("Mia challenges @Ben")
