package dev.yendor.rogue.quest;

import dev.yendor.rogue.grid.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** How far a quest has got: where the player is, what they carry, and what they have seen. Immutable. */
public final class Progress {
    private final int depth;
    private final Square player;
    private final Amulet amulet;
    private final List<BitSet> remembered;

    /** Where the amulet is. */
    enum Amulet {
        LYING,
        CARRIED,
        OUTSIDE
    }

    private Progress(int depth, Square player, Amulet amulet, List<BitSet> remembered) {
        this.depth = depth;
        this.player = player;
        this.amulet = amulet;
        this.remembered = remembered;
    }

    static Progress entering(List<Level> levels) {
        Square entrance = levels.get(0).entrance();
        return new Progress(0, entrance, Amulet.LYING, Collections.nCopies(levels.size(), new BitSet()))
                .at(0, levels.get(0), entrance);
    }

    /** The level, counted from 0. */
    int depth() {
        return depth;
    }

    Square player() {
        return player;
    }

    Amulet amulet() {
        return amulet;
    }

    boolean remembers(int index) {
        return remembered.get(depth).get(index);
    }

    /** The player on another square, remembering all that is in view from it. */
    Progress at(int newDepth, Level level, Square square) {
        BitSet known = Sight.from(level, square);
        known.or(remembered.get(newDepth));
        List<BitSet> all = new ArrayList<>(remembered);
        all.set(newDepth, known);
        return new Progress(newDepth, square, amulet, all);
    }

    Progress with(Amulet place) {
        return new Progress(depth, player, place, remembered);
    }

    String save() {
        return depth + " " + player.save() + " " + amulet + " "
                + remembered.stream()
                        .map(squares -> Base64.getEncoder().encodeToString(squares.toByteArray()))
                        .collect(Collectors.joining(" "));
    }

    static Progress restore(String saved) {
        String[] parts = saved.split(" ", -1);
        return new Progress(
                Integer.parseInt(parts[0]),
                Square.restore(parts[1]),
                Amulet.valueOf(parts[2]),
                Arrays.stream(parts, 3, parts.length)
                        .map(squares -> BitSet.valueOf(Base64.getDecoder().decode(squares)))
                        .toList());
    }
}
