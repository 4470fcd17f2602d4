import pytest

from ordinal_chomp import BadInput, Game, Position


def test_the_computer_keeps_its_win():
    game = Game("3xw", computer="A")
    assert game.position == Position("2xw") and game.turn == "B"
    game.bite(1, 4)
    while game.winner is None:
        assert game.bite(game.position.bites()[-1]).basis == "winning"
    assert game.winner == "A" and "The computer wins" in repr(game)
    with pytest.raises(BadInput, match="over"):
        game.bite(0, 1)


def test_undo_redo_and_saves():
    game = Game("4x5", level="easy", seed=3)
    game.bite(3, 4)
    played = Game.from_save(game.to_save())
    assert game.undo() and game.moves == [] and not game.undo()
    assert game.redo() and game == played and not game.redo()


def test_two_people():
    game = Game([2, 1], computer=None)
    assert game.bite(1, 0) is None and game.turn == "B"
    assert "<svg" in game._repr_html_() and "Player B" in game._repr_html_()


def test_a_refused_or_interrupted_move_changes_nothing():
    def stop(task, fraction):
        raise KeyboardInterrupt

    game = Game("14x15")
    for refused in [
        lambda: game.bite(0, 0),
        lambda: game.bite(1, 1, threads=0),
        lambda: game.name(2),
    ]:
        with pytest.raises(BadInput):
            refused()
    with pytest.raises(KeyboardInterrupt):
        game.bite(13, 13, progress=stop)
    assert game == Game("14x15")
