def test_a_click_on_a_card_says_why_it_is_not_on_offer(reader):
    answer = reader.write('local archivist = you.monster("Night Archivist")\nyou.hand("Cinder Fox")\n')
    assert answer["choice"]["cards"][0] == [1, "Night Archivist (your Monster Zone 0)"]
    [reason] = reader.ask("why_not", card=1)["reasons"]
    assert (reason["kind"], reason["page"]) == ("condition", "guides/effects.html#the-four-callbacks")
    assert reason["lines"] == [{"file": "c200001101.lua", "number": number} for number in (15, 4)]
    assert "no longer" in reader.ask("why_not", card=9)["problem"]


def test_during_a_selection_it_says_why_the_card_is_not_among_the_answers(reader):
    reader.write('local nap = you.hand("Sudden Nap")\nopp.monster("Relay Kite")\nopp.monster("Cinder Fox")\n')
    [move] = [each["move"] for each in reader.choice["buttons"] if each["label"].startswith("Activate")]
    [reason] = reader.ask("why_not", card=2, move=move)["reasons"]
    assert reason["sentence"] == "The search's filter does not return true for Relay Kite."


def test_a_token_with_no_row_is_named(reader):
    view = reader.write(">>> Duel.CreateToken(0, 77):GetCode()\n77\n")["view"]
    assert "row for the passcode 77" in view["details"]
