package dev.fermata.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Script;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script class and its fields. Only {@link #create} and {@link #defaults} run its code. */
public final class ScriptClass {
    private final Class<? extends Script> type;
    private final Path source;
    private final Writer writer;
    private final List<ScriptField> fields = new ArrayList<>();
    private final List<Message> warnings = new ArrayList<>();
    private @Nullable Fields defaults;

    private final Watchdog watchdog;
    private final ScriptField[] fieldArray;
    private Value[] lastValues = {};

    /** What the last try to make one threw. */
    private @Nullable Throwable failure;

    ScriptClass(Class<? extends Script> type, ScriptBuild build, Watchdog watchdog) {
        this.type = type;
        this.watchdog = watchdog;
        source = requireNonNull(build.sources().get(type.getName()));
        writer = new Writer(type.getSimpleName());
        for (Class<?> level = type; level != Script.class; level = level.getSuperclass()) {
            List<ScriptField> own = new ArrayList<>();
            for (Field field : level.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())
                        && !Modifier.isTransient(field.getModifiers())
                        && !field.isSynthetic()) {
                    describe(field, build).ifPresent(own::add);
                }
            }
            fields.addAll(0, own);
        }
        fieldArray = fields.toArray(ScriptField[]::new);
    }

    private Optional<ScriptField> describe(Field field, ScriptBuild build) {
        Class<?> owner = field.getDeclaringClass();
        ScriptBuild.FieldNote note =
                build.fields().getOrDefault(owner.getName() + "." + field.getName(), new ScriptBuild.FieldNote(0, ""));
        Optional<FieldType> described = ValueTypes.of(field);
        if (described.isEmpty()) {
            String text = owner.getSimpleName() + "." + field.getName() + " is a "
                    + field.getGenericType().getTypeName()
                    + ", which can't be saved or rewound; use a record, or mark the field transient if it is only a cache";
            warnings.add(Message.warning(text).at(build.sources().get(owner.getName()), note.line()));
        }
        // A field that a subclass hides is state all the same.
        String name =
                field(field.getName()).isPresent() ? owner.getSimpleName() + "#" + field.getName() : field.getName();
        return described.map(each -> new ScriptField(field, new FieldType(name, each.type(), each.hint()), note));
    }

    public String simpleName() {
        return type.getSimpleName();
    }

    public boolean isA(Class<?> supertype) {
        return supertype.isAssignableFrom(type);
    }

    public Path source() {
        return source;
    }

    /** Those that can be stored, private ones too, superclasses' first. */
    public List<ScriptField> fields() {
        return Collections.unmodifiableList(fields);
    }

    public Optional<ScriptField> field(String name) {
        return fields.stream().filter(field -> field.name().equals(name)).findFirst();
    }

    /** The fields of a new instance; none if it can't be made, which Play reports. This runs the user's constructor. */
    public Fields defaults() {
        if (defaults == null) {
            defaults = Fields.EMPTY;
            watchdog.guard(this::learnDefaults);
        }
        return requireNonNull(defaults);
    }

    /** The defaults that are constant texts. Unlike {@link #defaults}, this runs none of the user's code. */
    public Map<String, String> textDefaults(ScriptBuild build) {
        return TextDefaults.of(type, build);
    }

    /** Why its constructor or an initialiser didn't finish when it was last tried. */
    public Optional<Message> problem(ScriptClasses classes) {
        return Optional.ofNullable(failure).map(thrown -> ScriptFailures.describe(classes, this, "", thrown));
    }

    private void learnDefaults() {
        try {
            Script fresh = create();
            Fields found = Fields.EMPTY;
            for (ScriptField field : fields) {
                found = found.with(field.name(), field.read(fresh, References.NONE));
            }
            defaults = found;
        } catch (ReflectiveOperationException | RuntimeException broken) {
            defaults = Fields.EMPTY;
        }
    }

    /** After an error it isn't tried again: a failed initialiser says why only once, and a runaway takes seconds. */
    Script create() throws InvocationTargetException {
        if (failure instanceof Error) {
            throw new InvocationTargetException(failure);
        }
        Script made = null;
        try {
            Constructor<? extends Script> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            made = constructor.newInstance();
            failure = null;
        } catch (InvocationTargetException thrown) {
            failure = thrown.getCause();
        } catch (ReflectiveOperationException | Error thrown) {
            failure = thrown;
        }
        watchdog.standDown().ifPresent(runaway -> failure = runaway);
        if (made == null || failure != null) {
            throw new InvocationTargetException(failure);
        }
        return made;
    }

    /** Nobody may change it. */
    ScriptField[] fieldArray() {
        return fieldArray;
    }

    /** The array that other instances have for the same values, if the last one made had those. Nobody may change it. */
    Value[] shared(Value[] values) {
        lastValues = Arrays.equals(values, lastValues) ? lastValues : values;
        return lastValues;
    }

    Writer writer() {
        return writer;
    }

    List<Message> warnings() {
        return warnings;
    }
}
