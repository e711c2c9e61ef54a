package dev.yendor.render.film;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.render.cub.Element;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a stage is built: a wall, another that is hung here and there to show motion, and what is above and below. */
enum Look {
    DUNGEON("stone", "banner", "moss", "FT builtin:cobble\nCT builtin:rock\nFOG 22 6,6,14"),
    MANOR("panel", "books", "panel", "FT builtin:carpet\nCT builtin:plaster\nFOG 30 20,12,6"),
    STATION("hull", "metal", "hull", "FT builtin:grate\nSKY builtin:night\nFOG 36 8,12,34");

    private final String header;

    Look(String wall, String accent, String patch, String rest) {
        header = Element.WALLS.stream()
                        .map(side -> side + " builtin:" + wall + "\n")
                        .collect(Collectors.joining()) + "WALL a builtin:" + accent + "\nWALL b builtin:" + patch + "\n"
                + rest + "\n";
    }

    static Optional<Look> named(String name) {
        return Stream.of(values()).filter(look -> look.toString().equals(name)).findFirst();
    }

    /** The text of a scene with this look. */
    String cub(List<String> grid, Stage.Step start) {
        var text = new StringBuilder("BONUS\nR 640 360\n").append(header).append('\n');
        for (int y = 0; y < grid.size(); y++) {
            for (int x = 0; x < grid.get(y).length(); x++) {
                boolean isStart = x == (int) start.x() && y == (int) start.y();
                text.append(isStart ? 'N' : grid.get(y).charAt(x) == '#' ? wall(x, y) : '0');
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static char wall(int x, int y) {
        return (x + 2 * y) % 5 == 0 ? 'a' : SplitMix64.forItem(x, y).nextInt(5) == 0 ? 'b' : '1';
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
