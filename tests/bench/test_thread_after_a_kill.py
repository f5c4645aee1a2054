"""A real `kill -9` between Discord making a table's thread and the bot hearing of it."""

import asyncio

from bench.bot_process import make_channels, open_bot_process
from simulator.service import SimulatedDiscord


async def test_the_command_typed_again_gets_the_thread_that_was_left_empty():
    async with asyncio.timeout(120), open_bot_process(SimulatedDiscord()) as bot:
        state = bot.discord.state
        [(channel_id, (ann, bob))] = make_channels(bot.discord, [2])

        def threads():
            return [one.id for one in state.channels.values() if one.parent_id == channel_id]

        async def kill_in_the_call(call):
            if call.path.endswith("/threads"):
                bot.kill_now()

        async def open_table(person, is_done):
            """A command is lost while the bot is still starting, and a repeated one opens nothing."""
            while not is_done():
                bot.require_alive()
                person.slash(channel_id, "primary")
                await asyncio.sleep(0.5)

        await bot.start()
        await open_table(ann, lambda: any(one.attachments for one in state.messages[channel_id].values()))
        bot.discord.api.listeners.append(kill_in_the_call)
        await open_table(bob, threads)
        await bot.kill()
        bot.discord.api.listeners.remove(kill_in_the_call)
        [thread_id] = threads()
        assert not state.messages[thread_id]

        await bot.start()
        await open_table(bob, lambda: any(state.messages[one] for one in threads()))
        assert threads() == [thread_id]
