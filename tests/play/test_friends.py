"""Games between friends, each with an engine of their own."""

import json
from itertools import pairwise

import pytest

from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.edition.builtin_games import builtin_ids
from fieldmanual.play.requests import RequestHandler
from fieldmanual.play.seat_names import among_friends
from samples import ROOT, SAVED_GAMES, read_save

GAMBLE = "generals-gamble"
SHORT = {"veterans_of_war.to_win": 3, "war_of_1812.ouija": "once"}


class Phone:
    def __init__(self, game=GAMBLE):
        self.game, self.handler, self.seat = game, RequestHandler(), {}

    def __call__(self, op, **details):
        reply = json.loads(self.handler.handle(json.dumps({"op": op, "game": self.game, **details})))
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply["value"]

    def seated(self, scene):
        self.seat = {"seat": scene["friends"]["seat"]}
        return scene

    def begin(self, players=2, seed=1, hints=True, **more):
        self.seated(
            self("new", seats=["human"] * players, seed=seed, own_devices={"hints": hints}, **{"rules": {}} | more)
        )
        return self("look")

    def open(self, sent, **more):
        return self.seated(self("open", save=sent["save"], **self.seat, **more))

    def take_go(self, scene):
        while scene["waiting"] == "move":
            scene = self("move", move=self("hint")["move"])
        return scene


def play_out(game=GAMBLE, players=2, **how):
    """Every link that was sent, and each phone by its seat."""
    first = Phone(game)
    links = [first.take_go(first.begin(players, **how))]
    phones = {first.seat["seat"]: first}
    while links[-1]["waiting"] != "over":
        phone = phones.setdefault(links[-1]["seat"], Phone(game))
        links.append(phone.take_go(phone.open(links[-1])))
    return links, phones


@pytest.mark.parametrize("game", builtin_ids())
def test_every_link_holds_a_move_and_both_get_the_result_the_review_and_one_rematch(game):
    links, phones = play_out(game, rules=SHORT, names=["Ada", "Sam"])
    assert all(link["friends"]["moved_last"] for link in links)
    assert all(after["lines"][: len(before["lines"])] == before["lines"] for before, after in pairwise(links))
    rematches = []
    for seat, phone in phones.items():
        final = phone.open(links[-1])
        assert ("you" in final["ending"].lower()) == (seat in final["winners"])
        assert phone("review")["luck"]
        rematches.append(phone("rematch"))
    ada, sam = rematches
    assert ada["lines"] == sam["lines"] and ada["id"] != links[0]["id"]
    assert [each["friends"]["own_name"] for each in rematches] == ["Ada", "Sam"]
    assert Phone(game).open(links[-1])["friends"]["seat"] != links[-1]["friends"]["seat"]


def test_whoever_gets_the_result_opens_the_rematch():
    for seed in range(2):
        links, phones = play_out(seed=seed, rules={"generals_gamble.deal": 1})
        other = phones[1 - links[-1]["friends"]["seat"]]
        other.open(links[-1])
        assert other("rematch")["waiting"] == "move"


@pytest.mark.slow
def test_no_request_shows_another_hand_or_moves_another_seat():
    links, phones = play_out(players=3, rules={"generals_gamble.deal": 3})
    for seat, phone in phones.items():
        phone.open(sent := links[5])
        asked = [{"holder": each} for each in range(3)] + [{how: at} for how in ("at", "since") for at in range(12)]
        for scene in [*(phone("look", **each) for each in asked), phone.open(sent, guest=False)]:
            for board in [scene["board"], *(beat["board"] for beat in scene["beats"])]:
                theirs = [card for at, line in enumerate(board["lines"]) if at != seat for card in line]
                assert all(card["up"] or card["rank"] == "?" for card in theirs)
        for op, details in (("step", {}), ("play-on", {"span": "pass"}), ("retry", {"at": 2, "seed": 1})):
            with pytest.raises(ValueError):
                phone(op, **details)
        if seat != sent["seat"]:
            with pytest.raises(ValueError, match="not your move"):
                phone("move", move=["Declared", "attack"])
    assert Phone()("open", save=sent["save"], guest=True)["waiting"] != "cover"


def test_a_link_opens_on_what_its_player_has_not_seen():
    links, phones = play_out()
    own, reply = links[4], links[5]
    phone = phones[own["friends"]["seat"]]
    assert phone.open(reply)["friends"]["seen"] == own["steps"]
    scenes = [phone.open(reply, since=own["steps"])]
    while scenes[-1]["waiting"] == "auto":
        scenes.append(phone("look", since=scenes[-1]["step"]))
    assert scenes[0]["log"][-1]["text"].startswith("Your friend rolled")
    assert scenes[1]["beats"][0]["picture"]["title"] == "Your friend attacked you"
    assert (scenes[-1]["waiting"], scenes[-1]["summary"]["detail"]) == ("move", "Your turn")
    assert own["summary"] == {"title": "You against your friend", "detail": "Your friend’s turn", "finished": False}


def test_a_released_save_is_the_same_game_whenever_it_is_opened():
    first, again, other = (
        Phone(each["game"])("open", save=each["save"]) for each in [SAVED_GAMES[0], *SAVED_GAMES[:2]]
    )
    assert first["lines"] == again["lines"]
    assert first["id"] == again["id"] != other["id"]


def test_reopening_never_rolls_again():
    first = Phone()
    scene = first("new", seats=["random", "advisor"], seed=3, rules={})
    while scene["waiting"] != "over":
        second = Phone()
        second("open", save=scene["save"], seed="another")
        scene = first("step")
        assert second("step")["lines"] == scene["lines"]


def test_a_link_is_never_sent_during_a_tie():
    links, _ = play_out(seed=4)
    assert any(line["rule"] == "roll-off" for line in links[-1]["log"])
    assert {link["board"]["phase"] for link in links} == {"arrange", "declare", "over"}


def test_without_hints_the_engine_gives_none():
    def lay(phone, scene):
        return phone("move", move=["Arranged", [card["rank"] for card in scene["board"]["lines"][scene["seat"]]]])

    ada, sam = Phone(), Phone()
    sent = lay(sam, sam.open(lay(ada, ada.begin(hints=False))))
    phone = (ada, sam)[sent["seat"]]
    phone.open(sent)
    dice = phone("move", move=["Declared", "attack"])["board"]["dice"]
    assert phone("preview", move=["Placed", 1 - sent["seat"], [dice, [], [], [], []]]) == {"objection": "", "odds": {}}
    assert phone("outlook") is None
    with pytest.raises(ValueError, match="without hints"):
        phone("hint")


def test_a_retry_puts_a_computer_in_the_friends_place():
    links, phones = play_out(rules={"generals_gamble.deal": 1})
    phones[1].open(links[-1])
    scene = phones[1]("retry", at=4, seed=9)
    assert (scene["names"], scene["steps"], "friends" in scene) == (["The Colonel", "You"], 4, False)
    assert scene["id"] != links[0]["id"]


def test_a_clubs_title_is_in_no_link_and_the_released_reader_opens_one():
    scene = Phone().begin(rules={"title": "Harbour " * 15, "generals_gamble.deal": 8}, names=["Ada", "Sam"])
    record, names = read_save(scene["save"])
    assert (record.rules.title, record.rules.section(GambleRules).deal) == ("Field Manual", 8)
    assert names == ("Ada", "Sam")


def test_names_that_clash_are_told_apart():
    assert among_friends(["Sam", "sam", "", "you", "Sam"], 4) == ["Sam 1", "sam 2", "Player 3", "Player 4", "You"]
    assert [among_friends(["Sam", "Sam"], own) for own in (0, 1)] == [["You", "Sam 2"], ["Sam 1", "You"]]


def test_the_sample_of_a_log_opens_as_it_did():
    sample = json.loads((ROOT / "tests/saved/game-log-format-1.json").read_bytes())
    for stored in ({"save": sample["save"]}, {"lines": sample["lines"]}):
        phone = Phone()
        scene = phone("open", **stored)
        assert (scene["lines"], scene["summary"]["title"]) == (sample["lines"], "You against Sam")
        assert (scene["summary"]["detail"], scene["standing"]) == (sample["summary"]["detail"], "Cards left: 4–3")
        # Friends on two editions must still throw the same dice.
        assert phone("move", move=["Declared", "attack"])["board"]["dice"] == sample["next_roll"]
