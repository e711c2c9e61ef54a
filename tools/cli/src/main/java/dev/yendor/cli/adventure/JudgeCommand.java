package dev.yendor.cli.adventure;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.Judgement;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.contracts.game.GameStep;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code yendor adventure judge}. */
@Command(
        name = "judge",
        description = "Say whether commands win a world. Exits 0 if they do, and 1 if not.",
        footer = "%nExample: yendor adventure judge YZ '' '' '' '' '' '' '' '' '' 1 YZJ 2 PY PZ CYZ G9")
final class JudgeCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "ARG",
            arity = "1..*",
            description = "Ten rooms, the number of recipes, the recipes, the capacity, then the commands.")
    List<String> args = List.of();

    @Override
    public Integer call() {
        ArgumentForm form = ArgumentForm.parse(args);
        Judgement judgement = new Adventure(form.world()).judge(form.commands());
        int turn = 0;
        for (GameStep step : judgement.steps()) {
            turn++;
            if (!step.applied()) {
                System.err.println("Turn " + turn + ": " + step.command() + " did not apply: " + step.reason() + ".");
            }
        }
        System.out.println(judgement.won() ? "Won at turn " + judgement.wonAtTurn() + "." : "Not won.");
        return judgement.won() ? 0 : 1;
    }
}
