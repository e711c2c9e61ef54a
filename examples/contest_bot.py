#!/usr/bin/env python3
"""Plays every game of a contest with an entry's key. It needs the package: pip install ./python

Usage: contest_bot.py KEY. YENDOR_URL names the server. If it is stopped, run it again: it goes on where it was.

The bot is simple on purpose. Each strategy takes a game, as the server sends it, and returns some commands.
"""

import random
import sys
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

import yendor
from yendor.client import Json

Node = TypeVar("Node", bound=Hashable)
Square = tuple[int, int]
Adventure = tuple[int, str, tuple[str, ...]]  # the room, the items held, and each room's items

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
MOST_NODES = 20_000


def search(
    start: Node, moves: Callable[[Node], Iterator[tuple[str, Node]]], wanted: Callable[[Node], bool]
) -> list[str] | None:
    """The fewest commands that lead to a wanted node."""
    routes: dict[Node, list[str]] = {start: []}
    queue = deque([start])
    while queue and len(routes) < MOST_NODES:
        node = queue.popleft()
        if wanted(node):
            return routes[node]
        for command, after in moves(node):
            if after not in routes:
                routes[after] = [*routes[node], command]
                queue.append(after)
    return None


def amulet(game: Json) -> list[str]:
    player, goal = game["state"]["player"], game["state"]["amulet"]
    dx, dy = int(goal["x"] - player["x"]), int(goal["y"] - player["y"])
    return ["right"] * dx + ["left"] * -dx + ["down"] * dy + ["up"] * -dy


def quest(game: Json) -> list[str]:
    """Goes to the stairs or the amulet once they are seen, and until then to the nearest unseen square."""
    state = game["state"]
    rows, here = state["map"], (state["player"]["x"], state["player"]["y"])

    def moves(at: Square) -> Iterator[tuple[str, Square]]:
        for command, (dx, dy) in STEPS.items():
            if rows[at[1] + dy][at[0] + dx] != "#":
                yield command, (at[0] + dx, at[1] + dy)

    def route(marks: str) -> list[str] | None:
        return search(
            here,
            lambda at: moves(at) if rows[at[1]][at[0]] != " " else iter(()),
            lambda at: rows[at[1]][at[0]] in marks,
        )

    for mark, then in [("<", ["ascend"])] if state["hasAmulet"] else [('"', []), (">", ["descend"])]:
        if (way := route(mark)) is not None:
            return way + then
    return (route(" ") or [])[:3]


def adventure(game: Json) -> list[str]:
    """Fills its hands, then takes the shortest known way into a new room. It can leave behind what it will need."""
    state = game["state"]
    if takes := [command for command in game["legalCommands"] if command.startswith("P")]:
        return takes[:1]

    def moves(node: Adventure) -> Iterator[tuple[str, Adventure]]:
        room, held, rooms = node

        def holding(items: set[str], lying: set[str]) -> Adventure:
            return room, "".join(sorted(items)), (*rooms[:room], "".join(sorted(lying)), *rooms[room + 1 :])

        hands, floor = set(held), set(rooms[room])
        for item in rooms[room] if len(held) < state["capacity"] else "":
            yield f"P{item}", holding(hands | {item}, floor - {item})
        for first, second, product in state["recipes"]:
            if {first, second} <= hands and product not in held + "".join(rooms):
                yield f"C{first}{second}", holding(hands - {first, second} | {product}, floor)
        for item in held:
            if item <= "J":
                yield f"G{ord(item) - ord('A')}", (ord(item) - ord("A"), held, rooms)
            yield f"D{item}", holding(hands - {item}, floor | {item})

    known = state.get("entered", range(9))
    return search((state["room"], state["held"], tuple(state["rooms"])), moves, lambda node: node[0] not in known) or []


def blindly(game: Json) -> list[str]:
    """A first-person task is seen with game.frame(), as a PNG. This bot does not look."""
    return random.choices(game["legalCommands"], k=100)


STRATEGIES = {"amulet": amulet, "quest": quest, "adventure": adventure}


def main(key: str) -> None:
    for number, game in enumerate(yendor.Client(key=key).entry()):
        while game.is_playing and (commands := STRATEGIES.get(game["mode"], blindly)(game.state)):
            game.play(*commands)
        outcome = "given up" if game.is_playing else game["status"]
        print(f"{number:4} {game['mode']:9} {outcome} after {game['turn']} turns", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        main(sys.argv[1])
    except yendor.ApiError as refusal:
        sys.exit(str(refusal))
