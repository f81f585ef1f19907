#!/usr/bin/env python3
"""A bot that plays a whole game of Hexreach, if not well. Its protocol is in docs/bots.md.

    hexreach watch --bot '1=python3 examples/bot.py'
"""
import json
import sys

start = {}  # the first message, with `you` and the `rules`
hexes = {}  # all that it has explored; a view lists only those that have changed


def receive():
    message = json.loads(sys.stdin.readline() or sys.exit())
    for tile in message.get("view", {}).get("hexes", []):
        hexes[tuple(tile["hex"])] = tile
    return message


def send(**request):
    print(json.dumps(request), flush=True)
    return receive()


def distance(a, b):
    q, r = a[0] - a[1] // 2 - b[0] + b[1] // 2, a[1] - b[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def choices(now, command, key, **fixed):
    """What the legal orders allow for `key`."""
    return [choice for order in now["orders"]
            if order["command"] == command and fixed.items() <= order.items()
            for choice in order[key]["any"]]


def settle(now, settler):
    cities = [city["hex"] for city in now["view"]["cities"]]
    legal = send(ask="orders", piece=settler["id"])
    steps = choices(legal, "move", "hex")
    if choices(legal, "found", "piece"):
        send(command="found", piece=settler["id"])
    elif steps and cities:
        step = max(steps, key=lambda to: min(distance(to, city) for city in cities))
        send(command="move", piece=settler["id"], hex=step)


def govern(now, city, count):
    buildings = choices(now, "build", "building", city=city["id"])
    if count < 5 and city["size"] >= 3:
        send(command="train", city=city["id"], unit="settler")
        send(command="train", city=city["id"], unit="worker")
    elif buildings:
        cheapest = min(buildings, key=lambda name: start["rules"]["building"][name]["cost"])
        send(command="build", city=city["id"], building=cheapest)


def play(now):
    me, rules = start["you"], start["rules"]
    realm = next(civ for civ in now["view"]["civs"] if civ["id"] == me)
    cities = [city for city in now["view"]["cities"] if city["civ"] == me]
    for piece in now["view"]["pieces"]:
        role = rules["unit"][piece["unit"]]["role"] if piece["civ"] == me else None
        if role == "settler":
            settle(now, piece)
        elif role in ("worker", "scout") and "stance" not in piece:
            send(command="stance", piece=piece["id"],
                 stance="automate" if role == "worker" else "explore")
    for city in cities:
        if not city["queue"]:
            govern(now, city, len(cities))
    techs = choices(now, "research", "tech")
    if techs and realm["research"] is None:
        send(command="research", tech=techs[0])
    for relic in choices(now, "relic", "relic")[:1]:
        send(command="relic", relic=relic)
    camps = [at for at, tile in hexes.items() if tile.get("site") == "camp"]
    if camps and cities and not realm["waves"]:
        nearest = min(camps, key=lambda camp: distance(camp, cities[0]["hex"]))
        send(command="plan_wave", hex=nearest, soldiers=18)
    plan = send(preview="battle_plan")
    if plan["dealt"] > plan["taken"]:
        send(command="battle_plan")


def run(take_turn):
    start.update(receive())
    message = receive()
    while message["message"] != "end":
        if message["message"] == "turn":
            take_turn(message)
        message = send(command="end_turn")


if __name__ == "__main__":
    run(play)
