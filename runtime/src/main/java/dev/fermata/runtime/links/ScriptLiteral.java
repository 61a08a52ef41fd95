package dev.fermata.runtime.links;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A string literal in a script's source.
 *
 * @param start the index of the first character after its quote
 * @param text as it is written between the quotes
 * @param joined whether a plus sign stands beside it, so that it may be only a part of a path
 */
public record ScriptLiteral(Path file, int line, int start, String text, boolean joined) {
    /** Comments, text blocks and characters are matched too, so that no quote inside them starts a literal. */
    private static final Pattern TOKEN = Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|\"\"\"(?s:.*?)(?<!\\\\)\"\"\""
            + "|'(?:[^'\\\\\\n]|\\\\.)++'|(\\+\\s*+)?\"((?:[^\"\\\\\\n]++|\\\\.)*+)\"(?!\")(?=(\\s*+\\+)?)");

    public static boolean isScript(Project project, Path file) {
        return Folders.name(file).endsWith(".java") && file.startsWith(project.scripts());
    }

    /** The literals of all scripts that can be read. */
    public static List<ScriptLiteral> allIn(Project project) {
        List<ScriptLiteral> all = new ArrayList<>();
        for (Path file : Folders.files(project.scripts())) {
            try {
                all.addAll(isScript(project, file) ? in(file, TextFile.read(file)) : List.of());
            } catch (BadInput unreadable) {
                // The compiler reports that file.
            }
        }
        return all;
    }

    public static List<ScriptLiteral> in(Path file, String source) {
        List<ScriptLiteral> found = new ArrayList<>();
        Matcher token = TOKEN.matcher(source);
        int line = 1;
        int counted = 0;
        while (token.find()) {
            if (token.group(2) != null) {
                for (; counted < token.start(2); counted++) {
                    line += source.charAt(counted) == '\n' ? 1 : 0;
                }
                boolean joined = token.group(1) != null || token.group(3) != null;
                found.add(new ScriptLiteral(file, line, token.start(2), token.group(2), joined));
            }
        }
        return found;
    }

    /** The new text, if it names something that has moved. A bare word may be a tag, so it never counts as a folder. */
    public Optional<String> moved(Relocation relocation) {
        return text.contains("/") || text.contains(".") ? relocation.find(text) : Optional.empty();
    }

    public Message toMessage() {
        return Message.info("\"" + text + "\"").at(file, line);
    }
}
