"""How to play each game: pages whose pictures the game's own renderer draws from real positions."""

NAMES = ("Robin", "Sam", "Alex", "Kim")
