package dev.fermata.editor.panel.script;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Gives the parts of Java source their style classes. It needs no parser, so it works on half-typed code too. */
final class JavaHighlighter {
    private static final List<String> KINDS = List.of("comment", "string", "annotation", "number", "word");

    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>//[^\n]*|/\\*(?s:.*?)(?:\\*/|\\z))"
                    + "|(?<string>\"\"\"(?s:.*?)(?:\"\"\"|\\z)|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\n]|\\\\[^\n]{1,5}?)')"
                    + "|(?<annotation>@\\w+)|(?<number>\\d[\\w.]*)|(?<word>\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*)");

    /** These are keywords only in some positions, but they are seldom used as names. */
    private static final Set<String> CONTEXTUAL = Set.of("var", "record", "sealed", "permits", "yield");

    private JavaHighlighter() {}

    static StyleSpans<Collection<String>> of(String source) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        Matcher token = TOKEN.matcher(source);
        int end = 0;
        while (token.find()) {
            String kind = KINDS.stream()
                    .filter(each -> token.group(each) != null)
                    .findFirst()
                    .orElseThrow();
            spans.add(List.of(), token.start() - end);
            spans.add(
                    List.of("java-" + (kind.equals("word") ? kindOf(token.group()) : kind)),
                    token.end() - token.start());
            end = token.end();
        }
        return spans.add(List.of(), source.length() - end).create();
    }

    private static String kindOf(String word) {
        return javax.lang.model.SourceVersion.isKeyword(word) || CONTEXTUAL.contains(word)
                ? "keyword"
                : Character.isUpperCase(word.charAt(0)) ? "type" : "name";
    }
}
