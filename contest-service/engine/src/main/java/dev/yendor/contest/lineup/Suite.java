package dev.yendor.contest.lineup;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A built-in lineup. A released one never changes, so each names its generators' versions, and a test pins it. */
public record Suite(String name, String description, Lineup lineup) {
    public static final List<Suite> ALL = List.of(
            new Suite("smoke-1", "Ten amulet games, to try a connection in seconds.", new Lineup(List.of(amulet(10)))),
            new Suite(
                    "text-1",
                    "Amulet games, quests and hidden adventures, from easy to hard.",
                    new Lineup(List.of(
                            amulet(10),
                            quest(1, 400),
                            adventure(4, 8, 1, 6, 0, 40),
                            quest(2, 800),
                            adventure(10, 16, 1, 6, 2, 80),
                            adventure(16, 24, 2, 5, 3, 120),
                            quest(3, 1200),
                            adventure(24, 32, 3, 4, 4, 160),
                            quest(5, 2000),
                            adventure(32, 42, 4, 4, 6, 200)))),
            new Suite(
                    "vision-1",
                    "The seven first-person tasks, at each difficulty from 1 to 5.",
                    new Lineup(IntStream.rangeClosed(1, 5)
                            .boxed()
                            .flatMap(difficulty -> Stream.of(
                                    task("target", difficulty, 40, 80, 120, 200, 300),
                                    task("maze", difficulty, 200, 400, 800, 1400, 2000),
                                    task("keys", difficulty, 300, 600, 1000, 1500, 2000),
                                    task("gather", difficulty, 300, 400, 500, 600, 800),
                                    task("defend", difficulty, 250, 350, 450, 550, 650),
                                    task("gauntlet", difficulty, 300, 600, 1000, 1500, 2000),
                                    task("recall", difficulty, 150, 300, 500, 700, 900)))
                            .toList())),
            new Suite(
                    "quick-1",
                    "Every game, in 1,500 turns at most: for comparing language models by their progress.",
                    new Lineup(List.of(
                            new GameSet("amulet", "{\"generatorVersion\":1}", 15, 12),
                            puzzle(4, 15),
                            puzzle(7, 15),
                            puzzle(10, 10),
                            adventure(6, 8, 1, 6, 0, 10),
                            new GameSet("quest", "{\"generatorVersion\":1,\"levels\":1}", 1, 110),
                            easiest("target", 15, 3),
                            easiest("recall", 6, 22),
                            easiest("maze", 4, 34),
                            easiest("gauntlet", 3, 42),
                            easiest("keys", 2, 54),
                            easiest("defend", 1, 80),
                            easiest("fetch", 1, 150),
                            easiest("gather", 1, 60)))));

    public static Optional<Suite> named(String name) {
        return ALL.stream().filter(suite -> suite.name.equalsIgnoreCase(name)).findFirst();
    }

    private static GameSet task(String name, int difficulty, int... turnsByDifficulty) {
        return new GameSet(
                name,
                "{\"difficulty\":" + difficulty + ",\"generatorVersion\":1}",
                3,
                turnsByDifficulty[difficulty - 1]);
    }

    /** Open adventures that only a shortest win wins in time. */
    private static GameSet puzzle(int length, int count) {
        String options =
                "{\"decoys\":2,\"generatorVersion\":1,\"maxLength\":" + length + ",\"minLength\":" + length + "}";
        return new GameSet("adventure", options, count, length);
    }

    private static GameSet easiest(String task, int count, int maxTurns) {
        return new GameSet(task, "{\"difficulty\":1,\"generatorVersion\":1}", count, maxTurns);
    }

    private static GameSet amulet(int count) {
        return new GameSet("amulet", "{\"generatorVersion\":1}", count, 40);
    }

    private static GameSet quest(int levels, int maxTurns) {
        return new GameSet("quest", "{\"generatorVersion\":1,\"levels\":" + levels + "}", 10, maxTurns);
    }

    private static GameSet adventure(int shortest, int longest, int depth, int capacity, int decoys, int maxTurns) {
        String options = "{\"capacity\":" + capacity + ",\"decoys\":" + decoys
                + ",\"generatorVersion\":1,\"hidden\":true,\"maxLength\":" + longest + ",\"minLength\":" + shortest
                + ",\"recipeDepth\":" + depth + "}";
        return new GameSet("adventure", options, 10, maxTurns);
    }
}
