package dev.fermata.runtime.value;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A JSON text, which may have comments and trailing commas. It parses to a {@link Value}, and finds the line of a path.
 */
public final class JsonText {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.JSON_DEPTH)
                    .maxStringLength(Limits.TEXT_BYTES)
                    .maxNameLength(Limits.TEXT_BYTES)
                    .build())
            .build();

    private final String text;
    private final @Nullable Path file;

    /** The file is only used in messages. */
    public JsonText(String text, @Nullable Path file) {
        this.text = text;
        this.file = file;
    }

    String text() {
        return text;
    }

    /** Parses the text, which must hold exactly one value. */
    public Value parse() {
        // Each value takes at least two characters, so only a long text needs to be counted.
        if (text.length() / 2 > Limits.JSON_VALUES) {
            requireCountAtMost(parser -> true, Limits.JSON_VALUES, "values in the JSON");
        }
        try (JsonParser parser = FACTORY.createParser(text)) {
            try {
                if (parser.nextToken() == null) {
                    throw error(1, "it is empty");
                }
                Value value = readValue(parser);
                if (parser.nextToken() != null) {
                    throw error(parser.currentTokenLocation().getLineNr(), "there is more after the end of the JSON");
                }
                return value;
            } catch (BadValue tooLarge) {
                throw error(parser.currentTokenLocation().getLineNr(), tooLarge.reason());
            } catch (JsonProcessingException malformed) {
                int line = Objects.requireNonNullElse(malformed.getLocation(), parser.currentLocation())
                        .getLineNr();
                throw error(line, explain(malformed, line));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Refuses a text whose lists of this name have too many items in total, before they take any memory. */
    public void requireAtMost(int max, String list) {
        // Counting commas is quick, and rules out most texts without parsing them.
        if (occursMoreThan(max - Limits.JSON_DEPTH, ',')) {
            requireCountAtMost(parser -> isItemOf(list, parser), max, list);
        }
    }

    private boolean occursMoreThan(int max, char wanted) {
        int at = -1;
        for (int count = 0; count <= max; count++) {
            at = text.indexOf(wanted, at + 1);
            if (at < 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean isItemOf(String list, JsonParser parser) {
        JsonStreamContext inside = parser.getParsingContext();
        JsonStreamContext around = parser.currentToken().isStructStart() ? inside.getParent() : inside;
        return around.inArray() && list.equals(around.getParent().getCurrentName());
    }

    private void requireCountAtMost(Predicate<JsonParser> counted, int max, String what) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            long count = 0;
            for (JsonToken token = parser.nextValue(); token != null && count <= max; token = parser.nextValue()) {
                count += !token.isStructEnd() && counted.test(parser) ? 1 : 0;
            }
            Limits.require(count, max, what);
        } catch (BadValue tooMany) {
            throw error(0, tooMany.reason());
        } catch (IOException malformed) {
            // Parsing stops at the same place and reports the error.
        }
    }

    /** Places a message at the value with this path, or at the nearest one around it. */
    public Message locate(Message message, List<String> path) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            parser.nextToken();
            int line = parser.currentTokenLocation().getLineNr();
            for (String step : path) {
                if (!descend(parser, step)) {
                    break;
                }
                line = parser.currentTokenLocation().getLineNr();
            }
            return message.at(file, line);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Runs a reader of the parsed value, and turns the fault that it finds into a message with the line. */
    public <T> T read(Function<Value, T> reader) {
        Value value = parse();
        try {
            return reader.apply(value);
        } catch (BadValue fault) {
            throw new BadInput(locate(Message.error(fault.getMessage()), fault.path()));
        }
    }

    /** The line of the first comment, if there is one. */
    public OptionalInt firstComment() {
        if (!text.contains("//") && !text.contains("/*")) {
            return OptionalInt.empty();
        }
        boolean quoted = false;
        int line = 1;
        for (int i = 0; i < text.length(); i++) {
            switch (text.charAt(i)) {
                case '\n' -> line++;
                case '\\' -> i++;
                case '"' -> quoted = !quoted;
                case '/' -> {
                    if (!quoted) {
                        return OptionalInt.of(line);
                    }
                }
                default -> {}
            }
        }
        return OptionalInt.empty();
    }

    private static boolean descend(JsonParser parser, String step) throws IOException {
        if (!parser.currentToken().isStructStart()) {
            return false;
        }
        for (int index = 0; !parser.nextValue().isStructEnd(); index++) {
            if (step.equals(Objects.requireNonNullElse(parser.currentName(), String.valueOf(index)))) {
                return true;
            }
            parser.skipChildren();
        }
        return false;
    }

    /** Reads the value that starts at the parser's current token. */
    static Value readValue(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> readObject(parser);
            case START_ARRAY -> {
                List<Value> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(readValue(parser));
                }
                yield new Value.Items(items);
            }
            case VALUE_STRING -> Value.of(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> readNumber(parser);
            case VALUE_TRUE, VALUE_FALSE -> Value.of(parser.getBooleanValue());
            case VALUE_EMBEDDED_OBJECT -> (Value) parser.getEmbeddedObject();
            default -> Value.NONE;
        };
    }

    private static Value readObject(JsonParser parser) throws IOException {
        List<String> names = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        while (parser.nextValue() != JsonToken.END_OBJECT) {
            names.add(parser.currentName());
            values.add(readValue(parser));
        }
        if (names.size() == 1 && names.get(0).equals(JsonWriter.REFERENCE) && values.get(0) instanceof Value.Str id) {
            return new Value.Ref(id.value());
        }
        return new Fields(names.toArray(String[]::new), values.toArray(Value[]::new));
    }

    private static Value readNumber(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return Value.of(parser.getLongValue());
        }
        if (!Double.isFinite(parser.getDoubleValue())) {
            throw new BadValue("the number " + parser.getText() + " is too large");
        }
        return Value.of(parser.getDoubleValue());
    }

    /** Jackson's message without its advice to programmers. */
    private String explain(JsonProcessingException malformed, int line) {
        String message = malformed.getOriginalMessage();
        if (text.lines().skip(Math.max(0, line - 1)).limit(1).anyMatch(each -> each.startsWith("<<<<<<<"))) {
            return "a merge conflict starts here; resolve it first";
        }
        if (message.startsWith("Unexpected end-of-input")) {
            return "the JSON ends too early; a closing bracket or quote is missing";
        }
        if (message.startsWith("Document nesting depth")) {
            return "the JSON is nested more than " + Limits.JSON_DEPTH + " levels deep";
        }
        return "malformed JSON: "
                + message.replaceAll("(: enable `.*| \\((for \\w+ starting|start marker) at .*|, from `.*)", "");
    }

    private BadInput error(int line, String reason) {
        return new BadInput(Message.error(reason).at(file, line));
    }
}
