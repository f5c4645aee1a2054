"""The playground in Chromium."""

import re

from playwright.async_api import expect

from cogs.interactions.repeats import TIME_TO_SEE

expect.set_options(timeout=20_000)


async def test_figure_it_is_played_to_its_end_in_two_tabs(open_tab):
    mia, ben = await open_tab("Mia"), await open_tab("Ben", width=360)
    await mia.type("/figure-it")
    await ben.press("Join")
    await mia.press("Start")
    await ben.press("👀 See tiles")
    await expect(ben.private).to_contain_text("Only you can see this")
    await expect(mia.channel.locator(".private")).to_have_count(0)

    await mia.page.get_by_role("button", name="Restart bot").click()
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
    await tab.page.get_by_label("Light theme").check()
    await tab.page.get_by_label("Phone width").check()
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
    await tab.type("/figure opponent:easy")
    red = tab.board.locator(".reactions [data-emoji='🔴']")
    await red.click()
    await expect(red).to_have_text("🔴 2")
    await expect(tab.board).to_contain_text("Go!")
    await tab.board.locator(".reactions [data-emoji='🤷']").click()
    await expect(tab.board).to_contain_text("Mia passed", timeout=30_000)
