package dev.yendor.rogue;

import dev.yendor.contracts.game.GameProvider;
import dev.yendor.contracts.game.GameType;
import dev.yendor.rogue.amulet.AmuletType;
import dev.yendor.rogue.quest.QuestType;
import dev.yendor.rogue.walker.Walker;
import dev.yendor.rogue.walker.WalkerType;
import java.util.List;

/** The rogue games. */
public final class RogueProvider implements GameProvider {
    @Override
    public List<GameType> games() {
        return List.of(new AmuletType(), new QuestType(), new WalkerType(Walker.DEFAULT_LIMIT));
    }
}
