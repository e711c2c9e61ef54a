package dev.yendor.adventure;

import dev.yendor.adventure.Adventure.AdventureState;
import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.Items;
import dev.yendor.adventure.world.Recipe;
import dev.yendor.adventure.world.State;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.stage.Stage;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * An adventure in which a room's items, and the recipes written there, are unknown until it is entered.
 *
 * <p>A recipe is written where its first ingredient lies at the start or, if that has to be made, beside the recipe for
 * it. So whoever holds both ingredients has read it. The rules and the shortest win are therefore those of the open
 * form, and neither the legal commands nor a refusal can tell of anything unseen.
 */
public final class HiddenAdventure implements Game<HiddenAdventure.Exploration, Command> {
    private static final String MARK = "hidden,";

    private final Adventure open;

    /** @param entered a bit for each room that the player has been in */
    public record Exploration(State state, int entered) {}

    /** What the view shows. A room that is not among {@code entered} has no items here, whatever lies in it. */
    public record HiddenAdventureState(
            int room, String held, List<String> rooms, List<String> recipes, int capacity, List<Integer> entered) {}

    public HiddenAdventure(Adventure open) {
        this.open = open;
    }

    /** The reverse of {@link #setup}, and of {@link Adventure#setup}. */
    static Game<?, Command> eitherFromSetup(String setup, int solverLimit) {
        return setup.startsWith(MARK)
                ? new HiddenAdventure(Adventure.fromSetup(setup.substring(MARK.length()), solverLimit))
                : Adventure.fromSetup(setup, solverLimit);
    }

    @Override
    public String name() {
        return Adventure.NAME;
    }

    @Override
    public String setup() {
        return MARK + open.setup();
    }

    @Override
    public Exploration start() {
        return new Exploration(open.start(), 1 << open.start().room());
    }

    @Override
    public Command parse(String command) {
        return open.parse(command);
    }

    @Override
    public Turn<Exploration> play(Exploration now, Command command) {
        Turn<State> turn = open.play(now.state, command);
        return new Turn<>(
                new Exploration(turn.state(), now.entered | 1 << turn.state().room()), turn.refusal());
    }

    @Override
    public boolean won(Exploration now) {
        return now.state.won();
    }

    @Override
    public boolean endsWhenWon() {
        return false;
    }

    @Override
    public List<Command> legalCommands(Exploration now) {
        return open.legalCommands(now.state);
    }

    @Override
    public String view(Exploration now) {
        return Diagram.of(known(now), now.entered);
    }

    @Override
    public HiddenAdventureState describe(Exploration now) {
        AdventureState seen = known(now);
        List<Integer> entered = Items.each(now.entered).boxed().toList();
        return new HiddenAdventureState(
                seen.room(), seen.held(), seen.rooms(), seen.recipes(), seen.capacity(), entered);
    }

    /** The solver sees every room. */
    @Override
    public Solution solve(Exploration now) {
        return open.solve(now.state);
    }

    @Override
    public Solution solve(Exploration now, Supervisor supervisor) {
        return open.solve(now.state, supervisor);
    }

    @Override
    public ToDoubleFunction<Exploration> distanceToWin() {
        ToDoubleFunction<State> distance = open.distanceToWin();
        return now -> distance.applyAsDouble(now.state);
    }

    @Override
    public Stage stage(Exploration now, List<Command> commands) {
        return open.stage(now.state, commands);
    }

    @Override
    public String save(Exploration now) {
        return now.entered + " " + now.state.save();
    }

    @Override
    public Exploration restore(String saved) {
        String[] parts = saved.split(" ", 2);
        return new Exploration(State.restore(parts[1]), Integer.parseInt(parts[0]));
    }

    private AdventureState known(Exploration now) {
        AdventureState all = open.describe(now.state);
        List<String> rooms = IntStream.range(0, World.ROOMS)
                .mapToObj(room -> Items.has(now.entered, room) ? all.rooms().get(room) : "")
                .toList();
        return new AdventureState(all.room(), all.held(), rooms, recipesRead(now.entered), all.capacity());
    }

    private List<String> recipesRead(int entered) {
        List<Recipe> recipes = open.world().recipes();
        int traced = Items.each(entered).map(open.start()::itemsAt).reduce(0, (some, more) -> some | more);
        for (int before = 0; before != traced; ) {
            before = traced;
            for (Recipe recipe : recipes) {
                traced |= Items.has(traced, recipe.first()) ? 1 << recipe.product() : 0;
            }
        }
        int firstIngredients = traced;
        return recipes.stream()
                .filter(recipe -> Items.has(firstIngredients, recipe.first()))
                .map(Recipe::toString)
                .toList();
    }
}
