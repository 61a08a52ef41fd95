package dev.fermata.runtime.value;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replaces texts in JSON, and leaves every other character as it is, comments and layout too. */
public final class JsonPatch {
    private final String text;
    private final Map<List<String>, String> values = new HashMap<>();
    private final Map<List<String>, String> keys = new HashMap<>();
    private final Set<List<String>> entered = new HashSet<>();
    private final StringBuilder out = new StringBuilder();
    private int copied;

    private JsonPatch(String text) {
        this.text = text;
    }

    /** Gives each link a new target. The links must be texts or keys that were found in this text's value. */
    public static String apply(String text, Map<Link, String> targets) {
        JsonPatch patch = new JsonPatch(text);
        targets.forEach(patch::expect);
        try (JsonParser parser = JsonText.FACTORY.createParser(text)) {
            parser.nextToken();
            patch.visit(parser, new ArrayList<>());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return patch.out.append(text, patch.copied, text.length()).toString();
    }

    private void expect(Link link, String target) {
        (link.kind() == Link.Kind.KEY ? keys : values).put(link.steps(), target);
        for (int depth = 0; depth < link.steps().size(); depth++) {
            entered.add(link.steps().subList(0, depth));
        }
    }

    private void visit(JsonParser parser, List<String> steps) throws IOException {
        if (!parser.currentToken().isStructStart()) {
            replace(parser, values.get(steps));
        } else if (!entered.contains(steps)) {
            parser.skipChildren();
        } else {
            for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
                if (parser.currentToken() == JsonToken.FIELD_NAME) {
                    steps.add(parser.currentName());
                    replace(parser, keys.get(steps));
                    parser.nextToken();
                } else {
                    steps.add(String.valueOf(index));
                }
                visit(parser, steps);
                steps.remove(steps.size() - 1);
            }
        }
    }

    private void replace(JsonParser parser, @Nullable String target) {
        if (target == null) {
            return;
        }
        int start = (int) parser.currentTokenLocation().getCharOffset();
        int end = start + 1;
        while (text.charAt(end) != '"') {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        out.append(text, copied, start).append(JsonWriter.line(Value.of(target)));
        copied = end + 1;
    }
}
