package dev.yendor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.film.Film;
import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.quest.Quest;
import dev.yendor.rogue.walker.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The games and the renderer meet only here and on Kafka, where a stage that was refused would be a dead letter. */
class GameStagesTest {
    @Property(seed = "7", tries = 40)
    void theRendererAcceptsTheStageOfAnyStretchOfAnyGame(@ForAll long seed) {
        var random = new SplitMix64(seed);
        film(
                new Adventure(WorldGenerator.generate(seed, Wish.ofLength(4, 20))
                        .world()
                        .check()),
                random);
        film(Amulet.generate(seed), random);
        film(Quest.generate(seed, 2), random);
        film(Walker.parse("# # #\n #p  #\n#  #\n ## #", 9), random);
    }

    /** Wanders, goes on to win if it can, and films the whole and a random part. */
    private static <S, C> void film(Game<S, C> game, SplitMix64 random) {
        List<S> states = new ArrayList<>(List.of(game.start()));
        List<C> commands = new ArrayList<>();
        Consumer<C> play = command -> {
            states.add(game.play(states.get(commands.size()), command).state());
            commands.add(command);
        };
        for (int i = random.nextInt(100); i > 0; i--) {
            List<C> legal = game.legalCommands(states.get(commands.size()));
            if (!legal.isEmpty()) {
                play.accept(random.pick(legal));
            }
        }
        game.parseAll(game.solve(states.get(commands.size())).commands()).forEach(play);

        for (int from : List.of(0, random.between(0, commands.size()))) {
            int until = from == 0 ? commands.size() : random.between(from, commands.size());
            Film film = Film.of(game.stage(states.get(from), commands.subList(from, until)), Limits.DEFAULT);

            assertThat(IntStream.range(0, film.frames()))
                    .isNotEmpty()
                    .allMatch(frame ->
                            film.camera(frame).faults(film.level().grid()).isEmpty());
        }
    }
}
