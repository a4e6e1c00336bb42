"""Right-to-left names keep their places among scores and other names."""

from tests.support.api import by_player

NAMES = ["אבי", "محمد علي", "\u202eCy", "Di"]
LEFT_EDGES = """(element, words) => words.map((word) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(word));
    const [range, start] = [new Range(), texts.currentNode.data.indexOf(word)];
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + word.length);
    return range.getBoundingClientRect().left;
})"""


def left_to_right(phone, text, words):
    line = phone.page.locator("li", has_text=text)
    edges = dict(zip(words, line.evaluate(LEFT_EDGES, words), strict=True))
    return sorted(words, key=edges.get)


def test_a_rounds_scores_follow_their_names(api, new_phone):
    match = api.start("lora", NAMES)
    match.play(tricks=by_player(3, 5, 0, 0, players=NAMES))
    reason = {"id": "1", "player": "Di", "amount": 5, "reason": "אבי ראה הכול"}
    api.post(f"{match.url}/penalties", reason, 201)
    phone = new_phone(viewport={"width": 900, "height": 640}).open(f"{match.url}/history")

    scores = ["אבי", "3", "محمد علي", "5"]
    assert left_to_right(phone, "Tricks", scores) == scores
    seats = ["אבי", "محمد علي", "Cy", "and", "Di"]
    assert left_to_right(phone, "Started", seats) == seats
    sentence = ["אבי", "ראה", "הכול"]
    assert left_to_right(phone, "Penalty", sentence) == sentence[::-1]
