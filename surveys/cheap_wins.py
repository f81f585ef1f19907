#!/usr/bin/env python3
"""Bots whose only aim is a cheap win. Each plays one trick, and then as the example bot does.

    hexreach sim --games 200 --bot '1=python3 surveys/cheap_wins.py rush'

rush     arms at full speed, hires all that it can, and throws everything at the nearest capital
appease  buys every truce and tribe, stays home, and settles late for points
beacon   does the same, but goes straight for the Beacon and sits on the watchtowers
"""
import os
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "examples"))
import bot
from bot import choices, distance, send, start

FIGHTING_TECHS = ["archery", "bronze_working", "iron_working", "mathematics", "steel"]
BEACON_TECHS = ["archery", "bronze_working", "writing", "masonry", "education", "great_lens"]


def ours(now, kind):
    return [each for each in now["view"][kind] if each["civ"] == start["you"]]


def realm_of(now):
    return next(civ for civ in now["view"]["civs"] if civ["id"] == start["you"])


def idle_soldiers(now):
    walls = [city["hex"] for city in ours(now, "cities")]
    return [piece for piece in ours(now, "pieces")
            if start["rules"]["unit"][piece["unit"]]["role"] == "soldier"
            and piece["hex"] not in walls and not piece.get("wave") and piece.get("stance") != "go"]


def take_what_is_free(now):
    for order in now["orders"]:
        key = {"choose": "option", "ambition": "ambition", "promote": "promotion",
               "upgrade": "unit", "gift": "piece"}.get(order["command"])
        if key:
            send(**{**order, key: order[key]["any"][0]})


def study(now, techs):
    realm = realm_of(now)
    wanted = [tech for tech in techs if tech not in realm["techs"]]
    if wanted and realm["research"] != wanted[0]:
        send(command="research", tech=wanted[0])
        realm["research"] = wanted[0]


def build_first(now, wanted):
    for city in ours(now, "cities"):
        for building in [each for each in choices(now, "build", "building", city=city["id"])
                         if wanted(start["rules"]["building"][each], each)][:1]:
            send(command="build", city=city["id"], building=building, place=0)
            city["queue"] = [building]


def rush(now):
    study(now, FIGHTING_TECHS)
    build_first(now, lambda rule, name: name in ("smithy", "tannery"))
    send(command="equip", army="iron_and_leather", iron_rate=20000, leather_rate=20000)
    home = ours(now, "cities")[0]
    for unit in choices(now, "hire", "unit", city=home["id"])[:1]:
        send(command="hire", city=home["id"], unit=unit)
    living = [civ for civ in now["view"]["civs"] if civ.get("alive") and civ["id"] != start["you"]]
    theirs = [city for city in now["view"]["cities"] if city["civ"] != start["you"]]
    capitals = [city for city in theirs if city["id"] in [civ.get("capital") for civ in living]]
    if theirs:
        target = min(capitals or theirs, key=lambda city: distance(city["hex"], home["hex"]))
        send(command="plan_wave", hex=target["hex"], soldiers=18 + now["turn"] // 2)
        realm_of(now)["waves"] = ["planned"]


def buy_peace(now):
    rivals = [civ for civ in now["view"]["civs"] if civ.get("waves")]
    for civ in set(choices(now, "accept_truce", "civ")) & {civ["id"] for civ in rivals}:
        send(command="accept_truce", civ=civ)
    for tribe in now["view"]["wilds"]["tribes"]:
        if tribe["prey"] and rivals:
            send(command="hire_tribe", tribe=tribe["rule"], civ=rivals[0]["id"])
    for city in ours(now, "cities"):
        if not any(piece["hex"] == city["hex"] and piece.get("soldiers")
                   for piece in ours(now, "pieces")):
            send(command="post", hex=city["hex"], type="ranged", line="front")
    realm_of(now)["waves"] = ["none wanted"]


def appease(now):
    buy_peace(now)
    for city in ours(now, "cities"):
        if now["turn"] > now["view"]["last_turn"] - 25 and not city["queue"]:
            send(command="train", city=city["id"], unit="settler")
            send(command="rush", city=city["id"])
            city["queue"] = ["settler"]


def beacon(now):
    buy_peace(now)
    study(now, BEACON_TECHS)
    build_first(now, lambda rule, name: name == "library" or name.startswith("beacon"))
    home, idle = ours(now, "cities")[0]["hex"], idle_soldiers(now)
    towers = sorted(now["view"]["towers"], key=lambda tower: distance(tower["hex"], home))[:2]
    free = [tower for tower in towers if tower["holder"] != start["you"]]
    if free and len(idle) > 3:
        send(command="plan_wave", hex=free[0]["hex"], soldiers=18)


def take_turn(now):
    take_what_is_free(now)
    if ours(now, "cities"):
        TRICKS[sys.argv[1]](now)
    bot.play(now)


TRICKS = {"rush": rush, "appease": appease, "beacon": beacon}
if len(sys.argv) != 2 or sys.argv[1] not in TRICKS:
    sys.exit(__doc__)
bot.run(take_turn)
