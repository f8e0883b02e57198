import monkey


def test_random_input_over_every_game_leaves_each_card_in_its_place(tmp_path):
    done = monkey.run(tmp_path, events=2500, seed=1)
    assert done.moves > 50 and done.in_motion > 500
    assert not list(tmp_path.glob("*.log"))
