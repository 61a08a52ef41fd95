package dev.fermata.editor.panel.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The state of the console's prompt: the earlier commands, and completion as in a shell. */
final class PromptModel {
    private final Function<String, List<String>> completer;
    private final List<String> history = new ArrayList<>();

    /** The index of the earlier command that shows, or the history's size for a new line. */
    private int position;

    /** The new line, kept while earlier commands show. */
    private String draft = "";

    /** The whole lines that repeated Tabs go through. */
    private List<String> completions = List.of();

    /** The completer gives each way to finish a line, as a whole line. */
    PromptModel(Function<String, List<String>> completer) {
        this.completer = completer;
    }

    void remember(String command) {
        history.remove(command);
        history.add(command);
        position = history.size();
    }

    /** Gives the text that replaces the current one, a step earlier (-1) or later (1) in the history. */
    String browse(String current, int step) {
        draft = position == history.size() ? current : draft;
        position = Math.max(0, Math.min(position + step, history.size()));
        return position == history.size() ? draft : history.get(position);
    }

    /** Gives the text after a Tab. The first Tab goes as far as all completions agree, and later ones show each in turn. */
    String complete(String current) {
        if (!completions.isEmpty()) {
            return completions.get((completions.indexOf(current) + 1) % completions.size());
        }
        List<String> all = completer.apply(current);
        completions = all.size() > 1 ? all : List.of();
        String common = commonPrefix(all);
        return common.length() >= current.length() ? common : current;
    }

    /** Forgets the completions, because the text has been changed by other means than Tab. */
    void endCompletion() {
        completions = List.of();
    }

    /** The last word of each completion, to show above the prompt. */
    List<String> suggestions() {
        String common = commonPrefix(completions);
        int wordStart = Math.max(common.lastIndexOf(' '), common.lastIndexOf('.')) + 1;
        return completions.stream()
                .map(line -> line.substring(wordStart).replaceFirst("[. ]$", ""))
                .toList();
    }

    private static String commonPrefix(List<String> lines) {
        return lines.stream()
                .reduce((a, b) -> {
                    int firstDifference = Arrays.mismatch(a.toCharArray(), b.toCharArray());
                    return firstDifference < 0 ? a : a.substring(0, firstDifference);
                })
                .orElse("");
    }
}
