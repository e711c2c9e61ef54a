package dev.yendor.eval.chat;

import java.util.ArrayList;
import java.util.List;

/**
 * Phrases cut into commands. Spaces part commands, as in {@code up up left}, but also stand inside them, as in {@code take
 * x}, and only the game knows which. So each word is first taken alone, and one that the game refuses is joined to the next.
 */
public final class CommandWords {
    private static final int MOST_WORDS = 3;

    /** Each is some neighbouring words of one phrase. */
    private final List<Candidate> candidates = new ArrayList<>();

    private record Candidate(int phrase, String text, int words) {}

    public CommandWords(List<String> phrases) {
        for (int phrase = 0; phrase < phrases.size(); phrase++) {
            for (String word : phrases.get(phrase).split("\\s+")) {
                candidates.add(new Candidate(phrase, word, 1));
            }
        }
    }

    public List<String> commands() {
        return candidates.stream().map(Candidate::text).toList();
    }

    /**
     * Returns false if there is no other way to read the first of them.
     *
     * @param refused places in {@link #commands}, in order
     */
    public boolean joinAfter(List<Integer> refused) {
        int joined = 0;
        int swallowed = -1;
        for (int place : refused) {
            int at = place - joined;
            if (place != swallowed && canJoin(at)) {
                Candidate first = candidates.get(at);
                Candidate next = candidates.remove(at + 1);
                candidates.set(at, new Candidate(first.phrase, first.text + " " + next.text, first.words + next.words));
                swallowed = place + 1;
                joined++;
            } else if (joined == 0) {
                return false;
            }
        }
        return joined > 0;
    }

    private boolean canJoin(int at) {
        return at + 1 < candidates.size()
                && candidates.get(at).phrase == candidates.get(at + 1).phrase
                && candidates.get(at).words + candidates.get(at + 1).words <= MOST_WORDS;
    }
}
