package dev.yendor.render.task;

import dev.yendor.contracts.game.GameGenerator;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.task.mission.Defend;
import dev.yendor.render.task.mission.Design;
import dev.yendor.render.task.mission.Dungeon;
import dev.yendor.render.task.mission.Fetch;
import dev.yendor.render.task.mission.Gather;
import dev.yendor.render.task.mission.Maze;
import dev.yendor.render.task.mission.Recall;
import dev.yendor.render.task.mission.Target;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The first-person tasks. A task, a version, a difficulty and a seed give the same level in every release. */
public enum Task {
    TARGET(Target.DESIGN),
    MAZE(Maze.DESIGN),
    KEYS(Dungeon.KEYS),
    GATHER(Gather.DESIGN),
    DEFEND(Defend.DESIGN),
    GAUNTLET(Dungeon.GAUNTLET),
    RECALL(Recall.DESIGN),
    FETCH(Fetch.DESIGN),
    ;

    public static final int HARDEST = 5;

    private static final String COMMON_RULES = """
            You see the level in first person, 66 degrees wide. The picture is the only way to see it: the text view has \
            your health, ammunition and keys, and the turns left. Each command takes one turn, a tenth of a second. \
            forward, back, left and right move 0.3 of a cell without turning; a wall is one cell wide and one high. \
            turn-left and turn-right turn 15 degrees. use opens the door ahead, if it is within 1.5 cells; it takes 5 turns \
            to open, stays so for 50, and shuts if you use it again. fire shoots the pistol at the middle of the picture, \
            and needs 3 turns to reload; step left or right to aim more finely than a turn can. With no ammunition, fire \
            stabs whatever is within 1.4 cells. wait does nothing. Dying loses, and so does running out of turns.""";

    private final Design design;

    /** The tasks' names, for a command line's help. */
    public static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(values()).map(Task::toString).iterator();
        }
    }

    Task(Design design) {
        this.design = design;
    }

    /** Takes any letter case. */
    public static Optional<Task> find(String name) {
        return Stream.of(values())
                .filter(task -> task.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /** @throws BadInputException naming {@code task} */
    public static Task named(String name) {
        return find(name)
                .orElseThrow(() -> new BadInputException(
                        Fault.in("task", "bad-value", "there is no such task; the tasks are " + List.of(values()))));
    }

    /** @throws BadInputException naming {@code difficulty} */
    public static int checkDifficulty(int difficulty) {
        if (difficulty < 1 || difficulty > HARDEST) {
            throw new BadInputException(
                    Fault.in("difficulty", "out-of-range", "must be from 1 to " + HARDEST + ", not " + difficulty));
        }
        return difficulty;
    }

    /** How it is won, in a few sentences. */
    public String goal() {
        return design.goal();
    }

    /** All that a player needs to know, as text. */
    public String rules() {
        return design.goal() + "\n\n" + COMMON_RULES;
    }

    public int newestVersion() {
        return design.generators().size();
    }

    /** @throws BadInputException naming {@code difficulty} or {@code generatorVersion} */
    public TaskLevels levels(int difficulty, int version) {
        if (version < 1 || version > newestVersion()) {
            throw new BadInputException(Fault.in(
                    GameGenerator.VERSION, "out-of-range", "the newest version of " + this + " is " + newestVersion()));
        }
        return new TaskLevels(this, design, checkDifficulty(difficulty), version);
    }

    /** The level of the newest version, as the text of a bonus scene. */
    public String cub(int difficulty, long seed) {
        return levels(difficulty, newestVersion()).cub(seed);
    }

    /** The level of the newest version, to play fast and in place. */
    public Course course(int difficulty, long seed) {
        return levels(difficulty, newestVersion()).course(seed);
    }

    /** The level of the newest version, as a game that can be stored. */
    TaskGame deal(int difficulty, long seed) {
        return levels(difficulty, newestVersion()).deal(seed);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
