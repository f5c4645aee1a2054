"""`parlour bench`: the figures that the docs quote."""

import argparse
import asyncio
import logging
from collections.abc import Callable, Mapping


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    benchmarks = add_parser("bench", help="run a benchmark").add_subparsers(
        metavar="BENCHMARK", required=True
    )
    figure = benchmarks.add_parser("figure", help="Discord calls in a round of Figure, and a card's cost")
    figure.set_defaults(run=_figure)
    benchmarks.add_parser("taps", help="taps in a game of Graduation Photo Finish").set_defaults(run=_taps)
    benchmarks.add_parser("shapes", help="how long Make the Shape's cards take, by points").set_defaults(
        run=_shapes
    )


def _figure(_options: argparse.Namespace) -> None:
    from bench.figure_round import card_costs, round_calls

    logging.getLogger().setLevel(logging.WARNING)
    _print(card_costs(cards=540))
    _print(asyncio.run(round_calls(rounds=2)))


def _taps(_options: argparse.Namespace) -> None:
    from bench.graduation_taps import taps_a_game

    for players in (2, 3, 4):
        print(f"{players} players")
        _print(taps_a_game(players, games=200, seed=0))


def _shapes(_options: argparse.Namespace) -> None:
    from bench.shape_points import turns_until_claimed

    _print(turns_until_claimed(games=100))


def _print(figures: Mapping[str, float]) -> None:
    for name, value in figures.items():
        print(f"{name:36}{value:8.2f}", flush=True)
