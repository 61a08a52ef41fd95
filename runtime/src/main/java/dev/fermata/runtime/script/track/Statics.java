package dev.fermata.runtime.script.track;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The static fields of one class. Java runs an initialiser only once, so weaving moves it into a method that this calls
 * at the first use, and again after a rewind to before that.
 */
public final class Statics implements Watched {
    /** The class loader of a game's scripts. */
    public interface Host {
        void initialized(Statics statics);
    }

    /** The private static method that holds a class's initialiser. */
    public static final String INITIALIZER = "$initialize";

    /** An interface's fields must be final, so they move to a class with this ending. */
    public static final String COMPANION = "$$Statics";

    private static final String FIELD = "$statics$";

    private final Class<?> holder;
    private @Nullable ChangeFlag flag;
    private boolean ready;

    /** Only a woven class's real initialiser calls this. */
    public Statics(Class<?> holder) {
        this.holder = holder;
    }

    /** The field in which a class keeps its instance. No other class's has this name, so subclasses inherit it. */
    public static String fieldName(String internalName) {
        return FIELD + internalName.replace('/', '$');
    }

    /** Empty for a class that has no static state of its own. None of the user's code runs. */
    public static Optional<Statics> of(Class<?> type) {
        try {
            Field field = type.getDeclaredField(fieldName(type.getName().replace('.', '/')));
            field.setAccessible(true);
            return Optional.of((Statics) field.get(null));
        } catch (NoSuchFieldException none) {
            return Optional.empty();
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't reach the statics of " + type, impossible);
        }
    }

    /** Comes after {@code Class.forName}, which initialises the class that it gives. */
    public static Class<?> initialize(Class<?> type) {
        of(type).ifPresentOrElse(
                        Statics::beforeUse,
                        () -> Optional.ofNullable(type.getSuperclass()).ifPresent(Statics::initialize));
        return type;
    }

    public Class<?> holder() {
        return holder;
    }

    /** Those that the initialiser or the game can set. Weaving has left only true constants final. */
    public static List<Field> fieldsOf(Class<?> holder) {
        return Arrays.stream(holder.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers()))
                .peek(field -> field.setAccessible(true))
                .toList();
    }

    public void beforeUse() {
        if (!ready) {
            runInitializer();
        }
    }

    public void beforeStore() {
        beforeUse();
        Barrier.beforeStore(this);
    }

    /** True once the fields have been filled from a heap; false to have the next use run the initialiser. */
    public void setReady(boolean ready) {
        this.ready = ready;
    }

    @Override
    public @Nullable ChangeFlag changeFlag() {
        return flag;
    }

    @Override
    public void attachChangeFlag(@Nullable ChangeFlag attached) {
        flag = attached;
    }

    private void runInitializer() {
        // As in Java, a use from inside the initialiser sees the fields as they are so far.
        ready = true;
        boolean finished = false;
        try {
            clearFields();
            Optional.ofNullable(holder.getSuperclass()).ifPresent(Statics::initialize);
            Method initializer = holder.getDeclaredMethod(INITIALIZER);
            initializer.setAccessible(true);
            initializer.invoke(null);
            finished = true;
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof Error error ? error : new ExceptionInInitializerError(thrown.getCause());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("can't initialise " + holder, impossible);
        } finally {
            ready = finished;
        }
        if (holder.getClassLoader() instanceof Host host) {
            host.initialized(this);
        }
    }

    private void clearFields() throws IllegalAccessException {
        for (Field field : fieldsOf(holder)) {
            clear(field, null);
        }
        for (Object constant : holder.isEnum() ? holder.getEnumConstants() : new Object[0]) {
            for (Class<?> level = constant.getClass(); level != Enum.class; level = level.getSuperclass()) {
                for (Field field : level.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                        field.setAccessible(true);
                        clear(field, constant);
                    }
                }
            }
        }
    }

    private static void clear(Field field, @Nullable Object owner) throws IllegalAccessException {
        field.set(owner, Array.get(Array.newInstance(field.getType(), 1), 0));
    }
}
