package dev.yendor.games;

import dev.yendor.http.Call;
import jakarta.inject.Singleton;

/** What a {@link GamesResource} works with, as one thing for its subclass to pass on. */
@Singleton
public record StoredGames(Journal journal, GameDealer dealer, EntrySecrets secrets, Call call) {}
