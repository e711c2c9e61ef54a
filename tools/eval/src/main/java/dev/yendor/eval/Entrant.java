package dev.yendor.eval;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** A model's entry in a contest, with a server that is called with the entry's own key. */
record Entrant(String model, Server server, Replies.OwnEntry entry) {
    static Entrant of(String model, Server server) throws IOException {
        return new Entrant(model, server, server.get("/v1/contests/entry", Replies.OwnEntry.class));
    }

    boolean isOpen() {
        return entry.status().equals("open");
    }

    List<Replies.EntryGame> games() throws IOException {
        List<Replies.EntryGame> games = new ArrayList<>();
        for (String cursor = "0"; cursor != null; ) {
            Replies.EntryGames page =
                    server.get(entry.games() + "?limit=1000&cursor=" + cursor, Replies.EntryGames.class);
            games.addAll(page.items());
            cursor = page.next();
        }
        return games;
    }

    static String picturePath(String game, int turn) {
        return game + "/frame?width=320&height=240&turn=" + turn;
    }

    byte[] picture(String path) throws IOException {
        try (InputStream png = server.open(path)) {
            return png.readAllBytes();
        }
    }
}
