package dev.yendor.cli.verify;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.HiddenAdventure;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.cli.client.Gateway;
import dev.yendor.contest.bundle.Dealer;
import dev.yendor.contest.bundle.MismatchException;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contracts.game.Game;
import dev.yendor.render.task.Task;
import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.quest.Quest;

/** Deals each kind of game as its service does. */
public final class EngineDealer implements Dealer {
    @Override
    public Game<?, ?> deal(GameSet set, long seed) {
        JsonNode options = read(set, JsonNode.class);
        return switch (set.game()) {
            case Amulet.KIND -> {
                requireVersion(set, options, Amulet.GENERATOR_VERSION);
                yield Amulet.generate(seed);
            }
            case Quest.KIND -> {
                requireVersion(set, options, Quest.GENERATOR_VERSION);
                yield Quest.generate(seed, options.path("levels").asInt(Quest.DEFAULT_LEVELS));
            }
            case Adventure.KIND -> {
                requireVersion(set, options, WorldGenerator.VERSION);
                Wish wish = read(set, Wish.class);
                var open = new Adventure(
                        WorldGenerator.generate(seed, wish).world().check());
                yield options.path("hidden").asBoolean() ? new HiddenAdventure(open) : open;
            }
            default -> {
                Task task = Task.find(set.game()).orElseThrow(() -> unknown("the game '" + set.game() + "'"));
                requireVersion(set, options, Task.GENERATOR_VERSION);
                yield task.deal(options.path("difficulty").asInt(1), seed);
            }
        };
    }

    private static <T> T read(GameSet set, Class<T> type) {
        try {
            return Gateway.JSON.readValue(set.options(), type);
        } catch (JsonProcessingException e) {
            throw new MismatchException("the options of " + set.game() + " cannot be read: " + set.options());
        }
    }

    private static void requireVersion(GameSet set, JsonNode options, int known) {
        JsonNode version = options.path("generatorVersion");
        if (version.asInt(known) != known) {
            throw unknown("version " + version + " of " + set.game());
        }
    }

    private static MismatchException unknown(String what) {
        return new MismatchException("this release does not know " + what + "; a later one may");
    }
}
