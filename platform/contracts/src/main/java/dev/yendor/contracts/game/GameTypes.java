package dev.yendor.contracts.game;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The games that a program has. */
public record GameTypes(List<GameType> all) {
    public GameTypes {
        all = List.copyOf(all);
        if (all.stream().map(GameType::name).distinct().count() < all.size()) {
            throw new IllegalArgumentException("two games share a name: "
                    + all.stream().map(GameType::name).toList());
        }
    }

    /** Those of every engine on the class path, in the order of the engines' names. */
    public static GameTypes installed() {
        return new GameTypes(ServiceLoader.load(GameProvider.class).stream()
                .sorted(Comparator.comparing(provider -> provider.type().getName()))
                .flatMap(provider -> provider.get().games().stream())
                .toList());
    }

    /** These games, with one replaced by a copy that has a server's own limits. */
    public GameTypes with(GameType configured) {
        return new GameTypes(all.stream()
                .map(type -> type.name().equals(configured.name()) ? configured : type)
                .toList());
    }

    public List<String> names() {
        return all.stream().map(GameType::name).toList();
    }

    /** Takes any letter case. */
    public Optional<GameType> find(String name) {
        return all.stream()
                .filter(type -> type.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /** @throws BadInputException naming {@code game} */
    public GameType named(String name) {
        return find(name)
                .orElseThrow(() -> new BadInputException(
                        Fault.in("game", "unknown-game", "The games are " + String.join(", ", names()) + ".")));
    }
}
