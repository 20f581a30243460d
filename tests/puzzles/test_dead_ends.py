from game.puzzles import search


def test_a_set_whose_picks_leave_nothing_to_find_is_begun_again(monkeypatch):
    real, asked = search.find, []

    def find(wanted, most_hands):
        asked.append(len(wanted.ranks))
        if len(asked) == 2:
            raise LookupError
        return real(wanted._replace(difficulties=search.DIFFICULTIES), most_hands)

    monkeypatch.setattr(search, "find", find)
    assert len({puzzle.theme for puzzle in search.find_five()}) == 5
    assert asked[2] == asked[0] > asked[1]
