package dev.yendor.cli.adventure;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.HiddenAdventure;
import dev.yendor.adventure.generator.GeneratedWorld;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.World;
import dev.yendor.cli.player.Player;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yendor adventure play}. */
@Command(
        name = "play",
        description = "Play a world, a command to a line. With no world, one is generated.",
        footer = "%nExits 0 on a win, and 1 if input ends first. Commands may be piped in.")
final class PlayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "WORLD", description = WorldArguments.DESCRIPTION)
    List<String> args = List.of();

    @Mixin
    WishOptions wish;

    @Option(names = "--hidden", description = "Show a room's items and recipes only once it has been entered.")
    boolean hidden;

    @Override
    public Integer call() throws IOException {
        World world;
        List<String> opening = List.of();
        String greeting = "Reach room 9. A to J are the keys to rooms 0 to 9.";
        if (args.isEmpty()) {
            GeneratedWorld made = wish.generate();
            world = made.world().check();
            greeting += " Seed " + made.seed() + ".";
        } else if (wish.anyGiven()) {
            throw new BadInputException(Fault.of("bad-arguments", "give a world or the generator's options, not both"));
        } else {
            ArgumentForm form = WorldArguments.read(args);
            world = form.world();
            opening = form.commands();
        }
        var open = new Adventure(world);
        Session<?> session = hidden ? new Session<>(new HiddenAdventure(open), opening) : new Session<>(open, opening);
        try (Player player = Player.connect()) {
            return session.play(player, greeting);
        }
    }
}
