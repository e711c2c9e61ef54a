package dev.yendor.env;

import dev.yendor.contracts.game.GameGenerator;
import dev.yendor.contracts.game.GameOption;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.scene.DiskFiles;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.task.SceneLevels;
import dev.yendor.render.task.TaskType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes any installed game, or somebody's scene, into a kind of environment. */
final class Environments {
    /** The one environment that is no game of an engine's. */
    private static final String SCENE = "scene";

    private static final GameOption FILE = GameOption.text("scene", "The .cub file. It may be repeated.");
    private static final GameOption BONUS = GameOption.flag("bonus", "Read it in the bonus dialect.");
    private static final GameOption MAX_TURNS =
            GameOption.integer("maxTurns", 1, null, SceneLevels.USUAL_TURNS, "Of an episode.");
    private static final GameOption RANDOM_START =
            GameOption.flag("randomStart", "Start anywhere that can be walked to.");

    private final GameTypes types = GameTypes.installed();

    /** The names of all, from which Python makes its ids. */
    record Listing(List<String> games, List<String> tasks) {}

    Listing listing() {
        return new Listing(
                Stream.concat(types.names().stream(), Stream.of(SCENE)).toList(),
                types.all().stream()
                        .filter(GameType::isFirstPerson)
                        .map(GameType::name)
                        .toList());
    }

    /** @throws BadInputException naming the game or the option that is wrong */
    Environment.Kind kind(String game, Map<String, String> given) {
        return Flags.inPython(() -> game.equals(SCENE) ? ofScene(given) : ofGame(types.named(game), given));
    }

    private static Environment.Kind ofGame(GameType type, Map<String, String> given) {
        if (type instanceof TaskType task) {
            GameGenerator generator = GameGenerator.of(type, given, Screen.OPTIONS);
            return FirstPersonEnvironment.ofTask(
                    task.levels(generator.options(), generator.version()), Screen.of(generator.options()));
        }
        return TextEnvironment.kind(GameGenerator.of(type, given));
    }

    private static Environment.Kind ofScene(Map<String, String> given) {
        OptionValues options = OptionValues.check(
                SCENE,
                Stream.concat(Stream.of(FILE, BONUS, MAX_TURNS, RANDOM_START), Screen.OPTIONS.stream())
                        .toList(),
                given);
        if (options.text(FILE).isEmpty()) {
            throw new BadInputException(
                    Fault.in(FILE.name(), "bad-option", "give the path of a .cub file, or a list of them"));
        }
        SceneOptions dialect = SceneOptions.of(options.flag(BONUS), false, false);
        List<SceneSource> sources = Stream.of(options.text(FILE).split(Flags.BETWEEN_VALUES))
                .map(file -> BadInputException.under(file, () -> {
                    SceneSource source = SceneSource.open(DiskFiles.anywhere(), file, dialect, Limits.DEFAULT);
                    source.verify();
                    return source;
                }))
                .toList();
        return FirstPersonEnvironment.ofScenes(
                sources, options.integer(MAX_TURNS), options.flag(RANDOM_START), Screen.of(options));
    }
}
