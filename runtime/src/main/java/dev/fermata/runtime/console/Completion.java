package dev.fermata.runtime.console;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Completes the last word of a line, which is a command's name or one of its arguments. */
record Completion(Map<String, Command> commands) {
    /** A longer list would not fit on the screen. */
    private static final int MAX_CHOICES = 50;

    /** The last word, in which a part in quotes may have spaces and needn't be closed. */
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"?|[^\\s;()=!<>~\"])++");

    List<String> of(String line) {
        int start = WORD.matcher(line)
                .results()
                .filter(word -> word.end() == line.length())
                .mapToInt(MatchResult::start)
                .findFirst()
                .orElse(line.length());
        String head = line.substring(0, start);
        String typed = line.substring(start).toLowerCase(Locale.ROOT).replace("\"", "");
        String before = head.substring(head.lastIndexOf(';') + 1).strip();
        return choices(before.split("\\s+", 2)[0], line.substring(start))
                .filter(choice ->
                        choice.toLowerCase(Locale.ROOT).replace("\"", "").startsWith(typed))
                .distinct()
                .limit(MAX_CHOICES)
                .map(choice -> head + choice)
                .toList();
    }

    private Stream<String> choices(String name, String word) {
        if (name.isEmpty()) {
            return commands.values().stream()
                    .map(each -> each.name() + (each.arguments().isEmpty() ? "" : " "));
        }
        return Stream.ofNullable(commands.get(name))
                .flatMap(command -> command.completer().apply(word));
    }
}
