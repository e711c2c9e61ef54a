package dev.yendor.contracts.game;

import java.util.List;

/** An engine's games. The engine names its provider in {@code META-INF/services}, where {@link GameTypes} finds it. */
public interface GameProvider {
    List<GameType> games();
}
