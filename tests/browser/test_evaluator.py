"""The phone scores waiting rounds just as the server will."""

import json
import random

import pytest

from tests.support.api import cases
from tests.support.tables import table_of
from tracker.rules.errors import Refusal
from tracker.rules.prompts import Amounts, Counts, Pick, Ranking, TieBreak
from tracker.rules.registry import SHELF
from tracker.web.forms.result import fields_of

CASES = cases("matches.jsonl") + cases("contracts.jsonl")
TALLY = """({ tally, leaders }, [table, rounds]) => {
    const { tables, doubt } = tally(table, rounds);
    const after = tables.map((one) => [one.totals, one.over, leaders(one).sort()]);
    return { after, doubt: doubt?.round.number };
}"""


def waiting(table, result):
    """The round as the page's own form would hold it."""
    ways = table.prompt().ways
    way = next(
        way
        for way in ways
        if {way.prefix + key for key in result} & {one.key for one in way.questions} - {"contract"}
        and dict(way.given).get("contract") in (None, result.get("contract"))
    )
    parts = {key: value for key, value in result.items() if key != "contract"}
    fields = [("way", way.id), *fields_of(parts, way.prefix).items(multi=True)]
    fields += [("contract", result["contract"])] if "contract" in result else []
    totals = [(one.key, getattr(one, "total", None)) for one in way.questions]
    fields += [(f"{key}.total", str(total)) for key, total in totals if total is not None]
    return {"number": table.rounds + 1, "fields": fields}


def standing(table):
    places = table.places()
    leaders = [seat for seat in places if places[seat] == 1 < max(places.values())]
    return [table.as_data()["totals"], table.over, sorted(leaders)]


def tally(phone, data, rounds):
    return phone.run("evaluator.js", TALLY, [data, rounds])


def data_of(table):
    return json.loads(json.dumps(table.as_data()))


def test_the_worked_matches(phone):
    for case in CASES:
        table = table_of(case["game"], case["players"], **case["rules"])
        data, rounds, expected = data_of(table), [], []
        for step in case["rounds"]:
            rounds.append(waiting(table, step["result"]))
            table.play(step["result"])
            expected.append([step["then"]["totals"], step["then"]["finished"], standing(table)[2]])
        assert tally(phone, data, rounds) == {"after": expected, "doubt": None}


def test_a_worked_refusal_is_doubted_if_the_keypad_lets_it_in(phone):
    for case in cases("contracts.jsonl"):
        table = table_of(case["game"], case["players"], **case["rules"])
        for number, step in enumerate(case["rounds"], 1):
            entered = waiting(table, step["refused"])
            if not is_off_the_keypad(table, dict(entered["fields"])):
                assert tally(phone, data_of(table), [entered])["doubt"] == number, step
            table.play(step["result"])


def is_off_the_keypad(table, fields):
    asked = [one for way in table.prompt().ways if way.id == fields["way"] for one in way.questions]
    return any(
        not 0 <= int(fields[f"{question.key}-{seat}"]) <= most
        for question in asked
        if isinstance(question, Counts)
        for seat, most in zip(question.seats, question.most, strict=True)
    )


@pytest.mark.parametrize("penalised", [False, True])
def test_who_leads_with_no_round_waiting(phone, penalised):
    table = table_of("lowlife", winner="king_at_bell")
    script = "({ leaders }, table) => leaders(table)"
    if penalised:
        table.penalise("C", 2)
    assert phone.run("evaluator.js", script, data_of(table)) == (["C"] if penalised else [])
    table.play({"order": list("BACD")})
    assert phone.run("evaluator.js", script, data_of(table)) == ["B"]


def test_a_scorer_follows_a_match_that_the_last_king_wins(api, phone):
    match = api.start("lowlife", winner="king_at_bell")
    phone.open(match.url)
    for number, order in enumerate([["Bo", "Ana", "Cy"], ["Di", "Bo", "Cy"]], 2):
        match.play(order=order)
        phone.sees(f"Round {number}", ".brief")
        phone.sees(f"{order[0]} is ahead", ".standing")


def answer(question, luck):
    seats = list(getattr(question, "seats", ()))
    if isinstance(question, Pick):
        return (
            luck.sample(seats, luck.randint(1, 2)) if question.key == "lost" else luck.choice(seats)
        )
    if isinstance(question, Ranking):
        return luck.sample(seats, len(seats) - 1)
    if isinstance(question, TieBreak):
        return {seat: luck.randint(1, 2) for seat in luck.sample(seats, 2)}
    if not isinstance(question, Counts | Amounts):
        return luck.choice(question.choices)[0] if question.key == "contract" else "Misdeal"
    if question.total:
        takers = luck.choices(
            luck.sample(seats, luck.randint(1, len(seats))), k=int(question.total)
        )
        return {seat: takers.count(seat) for seat in seats}
    return {seat: luck.choice([0, 1, 2, 5, 10, 20, 31, 33]) for seat in seats}


def play_anything(table, luck):
    """Plays a round that the rules allow, and returns it as it would wait."""
    while True:
        way = luck.choice(table.prompt().ways)
        asked = [
            one for one in way.questions if not isinstance(one, TieBreak) or luck.random() < 0.5
        ]
        result = {one.key.removeprefix(way.prefix): answer(one, luck) for one in asked} | dict(
            way.given
        )
        entered = waiting(table, result)
        try:
            table.play(result)
        except Refusal:
            continue
        return entered


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("nlk", {}),
        ("lowlife", {"target": 15}),
        ("lowlife", {"winner": "king_at_bell"}),
        ("lodam", {}),
        ("lodam", {"carry_points": True, "ties": "all"}),
        ("lodam", {"at_limit": "all", "lives": 2}),
        ("lora", {}),
        ("lora", {"order": "dealer_choice"}),
        ("pad", {"title": "Skat", "wins": "low", "target": 150}),
        *(("pad", rules.as_json()) for _, (_, _, rules) in SHELF.values()),
    ],
)
def test_random_matches_from_part_way_through(phone, game, rules):
    for seed in range(4):
        luck, table = random.Random(seed), table_of(game, **rules)
        table.edition = 2
        play_anything(table, luck)
        if seed % 2 and table.game.seat_changes != "none" and not table.over:
            table.reseat(list("ABC" if game == "lodam" else "ABCE"))
        data, rounds, expected = data_of(table), [], []
        while len(rounds) < 30 and not table.over:
            rounds.append(play_anything(table, luck))
            expected.append(standing(table))
        assert tally(phone, data, rounds) == {"after": expected, "doubt": None}
