package dev.yendor.render.server.play;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Problem;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.play.Playthrough;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.server.scene.Pose;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The text messages that the server sends. */
final class Messages {
    private Messages() {}

    public record Hello(
            String type, int width, int height, String mediaType, String dialect, int levels, int ticksPerSecond) {
        static Hello of(SceneSource source, FrameSpec frame) {
            return new Hello(
                    "hello",
                    frame.width(),
                    frame.height(),
                    frame.format().mediaType(),
                    source.level().dialect().toString(),
                    source.levels().size(),
                    Game.TICKS_A_SECOND);
        }
    }

    /** Comes before each frame. {@code inputs} counts those that have been played, and {@code level} is from 1. */
    public record State(
            String type,
            long inputs,
            long tick,
            String phase,
            int level,
            Pose camera,
            int health,
            int ammo,
            int keys,
            int score,
            String weapon,
            List<String> cues) {
        static State of(long inputs, Playthrough playthrough, Set<Cue> cues) {
            Game game = playthrough.game();
            Inventory has = game.world().inventory();
            return new State(
                    "state",
                    inputs,
                    game.tick(),
                    game.phase().toString(),
                    game.level() + 1,
                    Pose.of(playthrough.camera()),
                    has.health(),
                    has.ammo(),
                    has.keys(),
                    has.score(),
                    has.weapon().toString(),
                    cues.stream().map(Cue::toString).toList());
        }
    }

    /** Comes before a WAV file; the name is a cue or {@code music}. */
    public record Sound(String type, String name, int level) {
        Sound(String name, int level) {
            this("sound", name, level + 1);
        }
    }

    public record Refusal(
            String type,
            int status,
            String code,
            String detail,
            @Nullable List<Fault> errors) {
        static Refusal of(Problem problem) {
            return new Refusal("error", problem.status(), problem.code(), problem.detail(), problem.errors());
        }

        static Refusal of(BadInputException refusal) {
            return new Refusal(
                    "error",
                    422,
                    refusal.faults().get(0).code(),
                    String.valueOf(refusal.getMessage()),
                    refusal.faults());
        }
    }
}
