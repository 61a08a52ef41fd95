package dev.fermata.runtime.value;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.fermata.api.Vec2;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Binds JSON to plain records with Jackson's databind. Unknown keys are ignored, a missing list is empty, and a null
 * field is left out.
 *
 * <p>Loading databind takes 0.2 to 0.4 s of CPU time, so don't use this for a file that a launch or an import reads.
 */
public final class JsonBinding {
    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonText.FACTORY.copy())
            .addModule(valueTypes())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
            .withConfigOverride(
                    List.class, list -> list.setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL)))
            .build();

    private JsonBinding() {}

    /** Makes a record of the text. Call it within {@link JsonText#read}, which adds the line to a {@link BadValue}. */
    public static <T extends Record> T read(JsonText json, Class<T> type) {
        try {
            return MAPPER.readValue(json.text(), type);
        } catch (JsonMappingException mismatch) {
            throw explain(mismatch);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** The record's fields, ready for {@link JsonWriter}. */
    public static Fields toFields(Record record) {
        try (TokenBuffer tokens = new TokenBuffer(MAPPER, false)) {
            MAPPER.writeValue(tokens, record);
            return (Fields) JsonText.readValue(tokens.asParserOnFirstToken());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Replaces Jackson's messages, which are for programmers. */
    private static BadValue explain(JsonMappingException mismatch) {
        List<String> path = mismatch.getPath().stream()
                .map(step -> Objects.requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
                .toList();
        if (mismatch.getCause() instanceof BadValue fault) {
            return new BadValue(
                    fault.reason(),
                    Stream.concat(path.stream(), fault.path().stream()).toList());
        }
        if (mismatch.getOriginalMessage().startsWith("Missing required")) {
            return new BadValue("it is missing", path);
        }
        Class<?> type = mismatch instanceof MismatchedInputException input ? input.getTargetType() : null;
        if (type != null && List.class.isAssignableFrom(type)) {
            return new BadValue("expected a list in [ ]", path);
        }
        return new BadValue(type == String.class ? "expected text in quotes" : "expected an object in { }", path);
    }

    /** These types are read and written as in a scene, with the same checks and messages. */
    private static SimpleModule valueTypes() {
        SimpleModule module = new SimpleModule();
        Stream.of(int.class, Integer.class, Long.class, Double.class, String.class, Vec2.class, Value.class)
                .forEach(type -> addReader(module, type));
        return module.addSerializer(Vec2.class, new ValueWriter<>(ValueTypes.ofBuiltIn(Vec2.class)))
                .addSerializer(Value.class, new ValueWriter<>(ValueTypes.ofBuiltIn(Value.class)));
    }

    private static <T> void addReader(SimpleModule module, Class<T> type) {
        module.addDeserializer(type, new ValueReader<>(ValueTypes.ofBuiltIn(type)));
    }

    private static final class ValueReader<T> extends JsonDeserializer<T> {
        private final ValueType type;

        ValueReader(ValueType type) {
            this.type = type;
        }

        @Override
        public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return convert(JsonText.readValue(parser));
        }

        @Override
        public T getNullValue(DeserializationContext context) {
            return convert(Value.NONE);
        }

        @Override
        public @Nullable Object getAbsentValue(DeserializationContext context) {
            return null;
        }

        @SuppressWarnings("unchecked") // The value type was made from the class T.
        private T convert(Value value) {
            return (T) Objects.requireNonNull(type.toJava(type.check(value), null, References.NONE));
        }
    }

    private static final class ValueWriter<T> extends JsonSerializer<T> {
        private final ValueType type;

        ValueWriter(ValueType type) {
            this.type = type;
        }

        @Override
        public void serialize(T java, JsonGenerator generator, SerializerProvider provider) throws IOException {
            generator.writeEmbeddedObject(type.toValue(java, References.NONE));
        }
    }
}
