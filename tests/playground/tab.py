"""One browser tab of the playground."""


class Tab:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel")
        self.dms = page.locator("#dm")
        self.board = self.channel.locator("article:not(.private):has(.container)").last
        self.private = self.channel.locator("article.private").last

    async def type(self, text):
        await self.channel.locator("input").fill(text)
        await self.channel.locator("input").press("Enter")

    async def press(self, label, within=None, **how):
        await (within or self.board).get_by_role("button", name=label, exact=True).click(**how)

    async def become(self, name):
        await self.page.get_by_label("More people", exact=True).click()
        await self.page.locator(f"#everybody [data-become='{name}']").click()
        await self.page.wait_for_selector(f"body[data-me='{name}']")

    async def use_tool(self, label):
        await self.page.get_by_role("button", name="Tools").click()
        await self.page.locator("#tools").get_by_text(label).click()
        await self.page.keyboard.press("Escape")
