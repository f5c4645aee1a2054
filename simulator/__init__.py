"""The one simulated Discord, under the tests, the playground and the benchmarks. It knows no game.

simcord supplies the stored objects and the routes. docs/discord.md lists the rules that are added here.
A bot reaches it by HTTP and a websocket, from this process (`in_process`) or from another (`loopback`).
"""
