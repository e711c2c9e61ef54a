import pickle
import zlib

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import yendor


def play(env, choose):
    steps = [env.step(choose())]
    while not (steps[-1][2] or steps[-1][3]):
        steps.append(env.step(choose()))
    return steps


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", ["target", "scene", "amulet", "quest", "adventure"])
def test_each_shape_of_observation_passes_the_checker_and_its_oracle_wins(make, room, game):
    options = {"scene": room} if game == "scene" else {"levels": 1} if game == "quest" else {}
    env = make(game, render_mode="rgb_array", **options)
    # The checks that are left out start two more engines for each game, and are made once, below.
    check_env(env, skip_render_check=True, skip_close_check=True)
    first, _ = env.reset(seed=3)
    picture, saved = env.render(), env.snapshot()
    steps = play(env, env.oracle_action)
    assert steps[-1][4]["won"]
    assert all(step[0] in env.observation_space for step in steps)
    assert picture.shape == env.render().shape
    assert picture.std() > 0
    assert np.array_equal(env.restore(saved), first)


def test_every_game_of_the_engines_has_an_id():
    assert {"maze", "scene", "walker", *yendor.TASKS} <= set(yendor.GAMES)
    assert all(f"Yendor/{game.title()}-v0" in gymnasium.registry for game in yendor.GAMES)


def test_a_pose_and_a_map_say_where_the_player_is(make, room):
    env = make("scene", scene=room, pose=True, layers=("color", "map"), width=14, height=6)
    seen, info = env.reset()
    assert tuple(info["pose"]) == (1.5, 1.5, 90)
    assert env.map().tolist() == [[7] * 7, [7, 1, 1, 8, 1, 13, 7], [7] * 7]
    assert np.array_equal(seen["map"], env.map().repeat(2, 0).repeat(2, 1))
    assert env.step(1)[4]["pose"] == pytest.approx((1.8, 1.5, 90))

    assert tuple(env.reset(seed=4, options={"x": 4.5, "y": 1.5, "heading": -90})[1]["pose"]) == (4.5, 1.5, 270)
    saved = env.snapshot()
    for options, cause in [
        ({"x": 0.5, "y": 1.5}, "cannot start at"),
        ({"x": 2}, "both x and y"),
        ({"heading": "east"}, "heading: must be a number"),
        ({"z": 1}, "z: .* its options are x, y, heading"),
    ]:
        with pytest.raises(ValueError, match=cause):
            env.reset(options=options)
    assert env.snapshot() == saved


def test_a_vector_draws_from_a_list_of_scenes_and_starts_anywhere(make, room):
    closet = room.with_name("closet.cub")
    closet.write_text(room.read_text().replace("1E0D0x1", "1E00001"))
    envs = make("scene", 16, scene=[room, closet], random_start=True, pose=True)
    _, info = envs.reset(seed=0)
    assert set(info["scene"]) == {0, 1}
    assert len({tuple(pose) for pose in info["pose"]}) == 16
    assert [13 not in cells for cells in envs.map()] == info["scene"].tolist()
    with pytest.raises(ValueError, match="can only be explored"):
        envs.oracle_action()
    _, info = envs.reset(options={"x": 1.5, "y": 1.5, "heading": np.arange(16)})
    assert info["pose"].tolist() == [[1.5, 1.5, heading] for heading in range(16)]


def test_a_fresh_environment_goes_on_from_a_snapshot():
    with gymnasium.make("Yendor/Maze-v0") as one, gymnasium.make("Yendor/Maze-v0") as fresh:
        with pytest.raises(gymnasium.error.ResetNeeded):
            fresh.step(1)
        assert "pose" not in one.reset(seed=1)[1]
        fresh.unwrapped.restore(one.unwrapped.snapshot())
        assert data_equivalence(fresh.step(1), one.step(1), exact=True)


def test_layers_make_a_dict_whose_depth_is_in_256ths_of_a_cell(make, room):
    env = make("scene", scene=room, width=33, height=21, layers=("color", "depth", "labels"), render_mode="rgb_array")
    check_env(env)
    seen, _ = env.reset()
    assert {name: layer.shape for name, layer in seen.items()} == {
        "color": (21, 33, 3),
        "depth": (21, 33),
        "labels": (21, 33),
    }
    assert seen["depth"][10, 16] == 2 * 256
    assert seen["labels"][10, 16] == 8
    assert np.array_equal(env.render(), seen["color"])


def test_a_pickled_environment_goes_on_exactly_and_draws_the_same_next_level(make):
    env = make("gauntlet", difficulty=3)
    env.reset(seed=2**64 - 1)
    for _ in range(60):
        env.step(env.oracle_action())
    with pickle.loads(pickle.dumps(env)) as twin:
        for action in np.random.default_rng(0).integers(9, size=50):
            assert data_equivalence(env.step(action), twin.step(action), exact=True)
        assert data_equivalence(env.reset(), twin.reset(), exact=True)


def test_a_damaged_or_foreign_snapshot_is_refused_and_changes_nothing(make):
    env, harder = make("keys"), make("keys", difficulty=2)
    env.reset(seed=1)
    harder.reset(seed=1)
    saved = env.snapshot()
    later = saved[:3] + b"\2" + saved[4:-4]
    for snapshot, cause in [
        (b"", "not a Yendor snapshot"),
        (saved[:-1], "damaged"),
        (saved[:40] + bytes([saved[40] ^ 1]) + saved[41:], "damaged"),
        (later + zlib.crc32(later).to_bytes(4, "big"), "later release"),
        (harder.snapshot(), "of keys v1 at difficulty 2, and this environment is keys v1 at difficulty 1"),
    ]:
        with pytest.raises(ValueError, match=cause):
            env.restore(snapshot)
    assert env.snapshot() == saved
    assert len(saved) < 400


def test_misuse_is_named_and_the_environment_lives_on(make):
    env = make("target")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    with pytest.raises(ValueError, match="a seed must be"):
        env.reset(seed=2**64)
    first, _ = env.reset(seed=1)
    kept = first.copy()
    for action in (9, -1, 1.5, "fire", None, np.array([1, 2])):
        with pytest.raises(ValueError, match="from 0 to 8"):
            env.step(action)
    steps = play(env, lambda: env.action_names.index("turn-left"))
    assert (len(steps), *steps[-1][2:4]) == (40, False, True)
    assert np.array_equal(first, kept)
    with pytest.raises(gymnasium.error.ResetNeeded, match="over"):
        env.step(0)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("maze", {"difficulty": 6}, "difficulty: must be from 1 to 5"),
        ("maze", {"dificulty": 2}, "dificulty"),
        ("maze", {"count": 64, "width": 8192, "height": 8192}, "limit is 2,047"),
        ("amulet", {"width": 9}, "no such option"),
        ("scene", {"scene": "absent.cub"}, "absent.cub"),
    ],
)
def test_a_bad_option_is_named(make, game, options, cause):
    with pytest.raises(ValueError, match=cause):
        make(game, **options)


def test_a_text_game_gives_its_view_and_its_legal_actions(make):
    env = make("amulet")
    planes, info = env.reset(seed=5)
    rows = info["view"].splitlines()
    (y,), (x,) = planes[0].nonzero()
    assert rows[y][x] == "@"
    assert env.action_names == ["up", "down", "left", "right"]
    assert info["action_mask"].tolist() == [y > 0, y < 4, x > 0, x < 15]
