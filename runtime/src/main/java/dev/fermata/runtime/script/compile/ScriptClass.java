package dev.fermata.runtime.script.compile;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Script;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.guard.Runaway;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.script.overlay.Refusal;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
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
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A script class and its fields. Its defaults are read in a scratch game, which has statics of its own. */
public final class ScriptClass {
    private final Class<? extends Script> type;
    private final Path source;
    private final Writer writer;
    private final List<ScriptField> fields = new ArrayList<>();
    private @Nullable Fields defaults;

    private final Watchdog watchdog;
    private final Supplier<ScratchGame> scratch;

    /** What the last attempt to construct a script threw. */
    private @Nullable Throwable failure;

    ScriptClass(Class<? extends Script> type, ScriptBuild build, Watchdog watchdog, Supplier<ScratchGame> scratch) {
        this.scratch = scratch;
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
                    scriptField(field, build).ifPresent(own::add);
                }
            }
            fields.addAll(0, own);
        }
    }

    private Optional<ScriptField> scriptField(Field field, ScriptBuild build) {
        Class<?> owner = field.getDeclaringClass();
        ScriptBuild.FieldNote note =
                build.fields().getOrDefault(owner.getName() + "." + field.getName(), new ScriptBuild.FieldNote(0, ""));
        Optional<FieldType> described = ValueTypes.of(field);
        // A field that a subclass hides is named after its class too.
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

    /** Whether it has a field of this name that isn't public, of any type. */
    boolean declares(String name) {
        return declared(name).anyMatch(field -> !Modifier.isPublic(field.getModifiers()));
    }

    /** Whether it has a field of this name that rewinds with the script, of any type. */
    public boolean hasState(String name) {
        return declared(name).anyMatch(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0);
    }

    private Stream<Field> declared(String name) {
        return Stream.<Class<?>>iterate(type, level -> level != Script.class, Class::getSuperclass)
                .flatMap(level -> Arrays.stream(level.getDeclaredFields()))
                .filter(field -> field.getName().equals(name));
    }

    public boolean isExactly(Class<?> other) {
        return type == other;
    }

    public Path source() {
        return source;
    }

    /** The fields of types that a scene can store, private ones too. Those of superclasses come first. */
    public List<ScriptField> fields() {
        return Collections.unmodifiableList(fields);
    }

    public Optional<ScriptField> field(String name) {
        return fields.stream().filter(field -> field.name().equals(name)).findFirst();
    }

    /** The fields of a new instance; none if it can't be made, which Play reports. This runs the user's constructor. */
    public synchronized Fields defaults() {
        if (defaults == null) {
            defaults = Fields.EMPTY;
            readDefaults();
        }
        return requireNonNull(defaults);
    }

    /** The defaults that are constant texts. Unlike {@link #defaults}, this runs none of the user's code. */
    public Map<String, String> textDefaults(ScriptBuild build) {
        return TextDefaults.of(type, build);
    }

    /** Why its constructor or an initialiser didn't finish when it was last tried. */
    public Optional<Message> problem(ScriptClasses classes) {
        return Optional.ofNullable(failure).map(thrown -> describe(classes, "", thrown));
    }

    /** Turns what this script threw into a message at the line that threw it. */
    public Message describe(ScriptClasses classes, String where, Throwable thrown) {
        Throwable cause = thrown;
        while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return classes.locate(
                Message.error(simpleName() + where + " failed: " + explain(cause))
                        .at(source, 0),
                cause.getStackTrace());
    }

    private static String explain(Throwable cause) {
        if (cause instanceof NoSuchMethodException) {
            return "it needs a constructor without parameters";
        }
        if (cause instanceof StackOverflowError) {
            return "StackOverflowError: does this call itself without end?";
        }
        return cause instanceof BadInput || cause instanceof Runaway || cause instanceof Refusal
                ? String.valueOf(cause.getMessage())
                : cause.getClass().getSimpleName() + (cause.getMessage() == null ? "" : ": " + cause.getMessage());
    }

    private void readDefaults() {
        try {
            defaults = withPrototype(prototype -> {
                Fields found = Fields.EMPTY;
                for (ScriptField field : inScratchGame().fields) {
                    found = found.with(field.name(), field.read(prototype));
                }
                return found;
            });
        } catch (InvocationTargetException failed) {
            failure = failed.getCause();
        } catch (RuntimeException | StackOverflowError unreadable) {
            defaults = Fields.EMPTY;
        }
    }

    /** Applies a function to a new instance in the scratch game. */
    public <T> T withPrototype(Function<Script, T> function) throws InvocationTargetException {
        List<T> result = new ArrayList<>();
        scratch.get().run(() -> {
            try {
                result.add(function.apply(inScratchGame().create()));
            } catch (InvocationTargetException failed) {
                // The scratch game's class has kept the cause.
            }
        });
        if (result.isEmpty()) {
            throw new InvocationTargetException(inScratchGame().failure);
        }
        return result.get(0);
    }

    private ScriptClass inScratchGame() {
        return scratch.get().classes().find(type.getCanonicalName()).orElseThrow();
    }

    /**
     * Constructs a script. After an {@code Error} it doesn't try again, since a failed static initialiser gives its cause
     * only once, and an endless loop takes seconds.
     */
    public Script create() throws InvocationTargetException {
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
        watchdog.clearAlarm().ifPresent(runaway -> failure = runaway);
        if (made == null || failure != null) {
            throw new InvocationTargetException(failure);
        }
        return made;
    }

    public Writer writer() {
        return writer;
    }
}
