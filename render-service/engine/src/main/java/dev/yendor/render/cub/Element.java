package dev.yendor.render.cub;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keywords that start a header line. */
public enum Element {
    R,
    NO,
    SO,
    WE,
    EA,
    S,
    F,
    C,
    BONUS,
    FT,
    CT,
    SKY,
    DO,
    FOG,
    HUD,
    NAME,
    NEXT,
    MUSIC,
    SOUND,
    WALL,
    DECOR,
    SOLID,
    ITEM,
    TRAP,
    ENEMY,
    EXIT;

    public static final List<Element> WALLS = List.of(NO, SO, WE, EA);

    private static final Map<String, Element> BY_KEYWORD =
            Stream.of(values()).collect(Collectors.toMap(Element::name, element -> element));

    static @Nullable Element named(String keyword) {
        return keyword.equals("DR") ? DO : BY_KEYWORD.get(keyword);
    }

    boolean isIn(Dialect dialect) {
        return switch (dialect) {
            case BONUS -> true;
            case CLASSIC -> compareTo(BONUS) < 0;
            case MODERN -> compareTo(BONUS) < 0 && this != R && this != S;
        };
    }

    /** Whether a scene may have many of these, each for another cue or map character. */
    boolean repeats() {
        return compareTo(SOUND) >= 0;
    }
}
