package dev.yendor.cli.verify;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import dev.yendor.cli.client.Gateway;
import dev.yendor.contest.bundle.Dealer;
import dev.yendor.contest.bundle.MismatchException;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameGenerator;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.input.BadInputException;
import java.util.Map;
import java.util.Optional;

/** Deals a contest's games with the engines that the command line has, as their services do. */
public final class EngineDealer implements Dealer {
    private final GameTypes types = GameTypes.installed();

    @Override
    public Optional<Game<?, ?>> deal(GameSet set, long seed) {
        try {
            Map<String, Object> options = Gateway.JSON.readValue(set.options(), new TypeReference<>() {});
            return GameGenerator.of(types.named(set.game()), options).tryDeal(seed, Supervisor.NONE);
        } catch (BadInputException | JsonProcessingException unknown) {
            throw new MismatchException("this release cannot deal " + set.game() + " with " + set.options()
                    + "; a later one may (" + unknown.getMessage() + ")");
        }
    }
}
