package dev.yendor.intcode.server;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.AbstractList;
import java.util.List;

/** A 64-bit value in a reply. It is quoted for clients, such as JavaScript, whose numbers cannot hold them all. */
record Word(long value, boolean quoted) {

    @JsonValue
    Object json() {
        return quoted ? Long.toString(value) : value;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Word read(JsonNode json) {
        return new Word(json.asLong(), json.isTextual());
    }

    /** A view of the values, which takes no memory of its own. */
    static List<Word> list(long[] values, boolean quoted) {
        return new AbstractList<>() {
            @Override
            public Word get(int index) {
                return new Word(values[index], quoted);
            }

            @Override
            public int size() {
                return values.length;
            }
        };
    }
}
