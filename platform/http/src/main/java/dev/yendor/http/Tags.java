package dev.yendor.http;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The labels that a client puts on a game or a job, to list it by. */
public final class Tags {
    private static final int MAX_COUNT = 16;
    private static final int MAX_LENGTH = 64;

    private Tags() {}

    /** The distinct tags of a request's {@code tags} field, in order. */
    public static List<String> of(@Nullable List<String> tags) {
        if (tags == null) {
            return List.of();
        }
        if (tags.size() > MAX_COUNT || !tags.stream().allMatch(Tags::isValid)) {
            throw new BadInputException(Fault.in(
                    "tags",
                    "bad-tags",
                    "Give at most " + MAX_COUNT + " tags, each of 1 to " + MAX_LENGTH + " printable characters."));
        }
        return tags.stream().distinct().toList();
    }

    private static boolean isValid(String tag) {
        return !tag.isBlank() && tag.length() <= MAX_LENGTH && tag.chars().noneMatch(Character::isISOControl);
    }
}
