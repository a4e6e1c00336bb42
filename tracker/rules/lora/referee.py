"""Lora's referee."""

from collections.abc import Sequence

from tracker.rules import tricks, words
from tracker.rules.cards import ACE_HIGH, SIGNS, Card
from tracker.rules.errors import Illegal
from tracker.rules.lora.contracts import HAND_SIZE
from tracker.rules.lora.house import LoraRules
from tracker.rules.lora.sections import Rule
from tracker.rules.referee import Cards, Dispute, OneCard, Referee, Verdict, legality

RANKS = ACE_HIGH[-HAND_SIZE:]


def judge_trick(rules: LoraRules, cards: Sequence[Card]) -> Verdict:
    winner, why = tricks.taker(cards, RANKS)
    reason = f"{why}, and Lora has no trumps."
    return Verdict(f"{cards[winner]} takes it", reason, Rule.PLAY, {"winner": winner})


def _playable(played: Sequence[Card]) -> list[Card]:
    if not played:
        return [Card(rank, suit) for suit in SIGNS for rank in RANKS]
    start = RANKS.index(played[0].rank)
    laid = {suit: sum(card.suit == suit for card in played) for suit in SIGNS}
    return [
        Card(RANKS[(start + n) % len(RANKS)], suit) for suit, n in laid.items() if n < len(RANKS)
    ]


def judge_layout(rules: LoraRules, played: Sequence[Card], card: Card) -> Verdict:
    for position, laid in enumerate(played):
        if laid not in (could := _playable(played[:position])):
            options = words.join(map(str, could), "or")
            raise Illegal(f"{laid} could not have gone down then, only {options}.", Rule.LAYOUT)
    playable = _playable(played)
    options = words.join(map(str, playable), "or")
    if not played:
        reason = f"Any card may begin the layout; after {card}, every suit starts from {card.rank}."
    elif card in playable:
        reason = f"{card} can go down: the layout takes {options} next."
    else:
        reason = f"{card} cannot go down: the layout takes only {options} next."
    return legality(card in playable, reason, Rule.LAYOUT, playable=[c.code for c in playable])


REFEREE = Referee(
    (
        Dispute(
            "trick",
            "Who takes the trick?",
            (Cards("cards", "Cards, in the order played", 4, 4),),
            judge_trick,
        ),
        tricks.following(Rule.PLAY, HAND_SIZE),
        Dispute(
            "layout",
            "What can go on the layout?",
            (OneCard("card", "Card to add"), Cards("played", "The layout so far", least=0)),
            judge_layout,
            hint="Give the very first card first, and each suit in the order it was built.",
        ),
    ),
    ranks=lambda table: RANKS,
    pack_rule=Rule.PLAYERS,
)
