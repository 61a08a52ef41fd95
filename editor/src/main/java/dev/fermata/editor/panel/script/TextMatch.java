package dev.fermata.editor.panel.script;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One of the places where a text has the words that are searched for. The first has the number 1. */
record TextMatch(int start, int end, int number, int total) {
    /**
     * Finds a match, whatever its case, going round at the text's ends.
     *
     * @param direction 1 for the first match after the position, -1 for the last before it, 0 to count one at it too
     */
    static Optional<TextMatch> find(String text, String query, int position, int direction) {
        List<MatchResult> matches = Pattern.compile(
                        query, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(text)
                .results()
                .toList();
        if (matches.isEmpty()) {
            return Optional.empty();
        }
        int from = position + (direction > 0 ? 1 : 0);
        int before =
                (int) matches.stream().filter(match -> match.start() < from).count();
        int index = Math.floorMod(direction < 0 ? before - 1 : before, matches.size());
        return Optional.of(
                new TextMatch(matches.get(index).start(), matches.get(index).end(), index + 1, matches.size()));
    }
}
