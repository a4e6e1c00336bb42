import pytest

from tracker.rules.mentions import Mentions


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Ana", "ANA's banana, ana_2026.csv, (Ana)", "#'s banana, #_2026.csv, (#)"),
        ("Ana", "Ana Maria blamed Ana", "Ana Maria blamed #"),
        ("Ana", "ana_maria.csv, Ana-Maria", "ana_maria.csv, Ana-Maria"),
        ("Jo Ann", "jo_ann.csv, Jo-Ann", "#.csv, #"),
        ("-", "a well-made point", "a well-made point"),
        ("Νίκος", "ΝΙΚΟΣ, νίκος", "#, #"),
        ("Strauß", "Maß: STRAUSS, then strauß.", "Maß: #, then #."),
        ("Iş\u0131k", "IŞIK dealt", "# dealt"),
        ("İpek", "ipek dealt", "# dealt"),
        ("O'Neil", "o\u2019neil revoked", "# revoked"),
        ("Čeda", "ČEDA, not Ceda", "#, not Ceda"),
        ("小明", "是小明的牌", "是#的牌"),
        ("Ana", "是Ana的牌", "是#的牌"),
        ("राम", "राम और रामायण", "# और रामायण"),
        ("Bo 1", "Bo 12 and bo 1", "Bo 12 and #"),
        ("J. (R)", "Jo R, j. (r)", "Jo R, #"),
    ],
)
def test_a_name_is_found_as_whole_words_in_any_case(name, text, expected):
    assert Mentions([name], spared=["Ana Maria"]).replace(text, "#") == expected
