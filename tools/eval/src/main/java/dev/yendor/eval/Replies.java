package dev.yendor.eval;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run reads of Yendor's replies. */
final class Replies {
    private Replies() {}

    record Named(String id) {}

    record Names(List<Named> items) {}

    record Contest(String id, String status) {}

    record IssuedKey(String key) {}

    record OwnEntry(String id, String contestName, String status, String games) {}

    record EntryGame(
            int index,
            String game,
            int maxTurns,
            String status,
            @Nullable String url,
            @Nullable Double progress) {}

    record EntryGames(List<EntryGame> items, @Nullable String next) {}

    record Rules(String game, String rules, boolean firstPerson) {}

    record Catalog(List<Rules> items) {}

    record Score(
            int turns, @Nullable Integer optimal, @Nullable Integer reference) {}

    record StoredGame(
            String status,
            int turn,
            String view,
            @Nullable String caption,
            List<String> legalCommands,
            @Nullable Score score) {
        String viewAndCaption() {
            return view + requireNonNullElse(caption, "");
        }
    }

    record Step(int turn, String command, @Nullable String reason) {}

    record History(List<Step> items) {}
}
