package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.script.track.Watched;
import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a view or a composed function of the JDK's, and remembers the call that made it. Its arguments are its whole
 * state, so a rewind restores those and makes the call again.
 */
public abstract class Derived implements Serializable {
    private static final long serialVersionUID = 1;

    /** A wrapper implements the first of these that its result does, so that casts of views go on working. */
    private static final List<Class<?>> CONTAINERS =
            List.of(NavigableMap.class, SortedMap.class, NavigableSet.class, SortedSet.class, Set.class, List.class);

    private static final ClassValue<Derived> PROTOTYPES = new ClassValue<>() {
        @Override
        protected Derived computeValue(Class<?> implemented) {
            return new DerivedGenerator(implemented).prototype();
        }
    };

    private static final Map<String, MethodHandle> CALLS = new ConcurrentHashMap<>();

    private transient String call = "";
    private transient @Nullable Object[] arguments = {};
    private transient @Nullable Object result;

    /** What a change through {@link #result} must mark. */
    private transient @Nullable Watched marked;

    protected Derived() {}

    /**
     * Woven code calls this with the result of a listed call.
     *
     * @param call as {@link StandIns#key} names it
     * @param arguments the receiver first, if there is one
     */
    public static @Nullable Object track(
            @Nullable Object result, Class<?> declared, String call, @Nullable Object[] arguments) {
        if (result == null || result instanceof Watched || result instanceof Derived) {
            return result;
        }
        return wrap(result, declared, call, arguments);
    }

    static Derived wrap(Object result, Class<?> declared, String call, @Nullable Object[] arguments) {
        Derived wrapper = blank(interfaceFor(result, declared));
        wrapper.call = call;
        wrapper.arguments = arguments;
        wrapper.setResult(result);
        return wrapper;
    }

    /** One for {@link #restore} to fill. */
    public static Derived blank(Class<?> implemented) {
        return PROTOTYPES.get(implemented).newWrapper();
    }

    protected abstract Derived newWrapper();

    public final String call() {
        return call;
    }

    public final @Nullable Object[] arguments() {
        return arguments.clone();
    }

    public final void restore(String restoredCall, @Nullable Object[] restoredArguments) {
        call = restoredCall;
        arguments = restoredArguments;
        result = null;
    }

    /** Whether changes can reach a container through it. */
    public final boolean isWritableView() {
        return (this instanceof Collection<?> || this instanceof Map<?, ?>) && !call.contains(".unmodifiable");
    }

    /** Lets go of the JDK's view when a frame ends. */
    public final void settle() {
        if (result instanceof List<?> range && call.contains(".subList(")) {
            try {
                // Adding through a sublist moves its end.
                arguments[2] = (Integer) requireNonNull(arguments[1]) + range.size();
            } catch (ConcurrentModificationException outdated) {
                // Java leaves open what a sublist means once its list has changed.
            }
        }
        result = null;
    }

    /** The JDK's own object. */
    public final Object result() {
        Object own = result != null ? result : setResult(callAgain());
        Barrier.beforeStore(marked);
        return own;
    }

    /** The container behind any number of views. */
    static Object containerOf(Object view) {
        Object at = view;
        while (at instanceof Derived derived && derived.isView()) {
            at = requireNonNull(derived.arguments[0]);
        }
        return at;
    }

    /** Call this before a change through an iterator or an entry, which the container doesn't notice. */
    static void markContainerOf(@Nullable Object view) {
        if (view != null && containerOf(view) instanceof Watched container) {
            Barrier.beforeStore(container);
        }
    }

    @Override
    @SuppressWarnings("EqualsGetClass") // It is as equal to others as its result is.
    public final boolean equals(@Nullable Object other) {
        return other == this || result().equals(other instanceof Derived derived ? derived.result() : other);
    }

    @Override
    public final int hashCode() {
        // A function or a plain collection has only its identity, which is the wrapper's.
        return this instanceof Set<?> || this instanceof List<?> || this instanceof Map<?, ?>
                ? result().hashCode()
                : call.hashCode();
    }

    @Override
    public final String toString() {
        return result().toString();
    }

    protected final Object writeReplace() {
        return result();
    }

    private boolean isView() {
        return arguments.length > 0
                && (arguments[0] instanceof Collection<?> || arguments[0] instanceof Map<?, ?>)
                && !call.contains(".singleton");
    }

    private Object setResult(Object own) {
        result = own;
        marked = isWritableView() && containerOf(this) instanceof Watched container ? container : null;
        return own;
    }

    private Object callAgain() {
        try {
            return CALLS.computeIfAbsent(call, Derived::find).invokeWithArguments(arguments);
        } catch (RuntimeException | Error thrown) {
            throw thrown;
        } catch (Throwable impossible) {
            throw new LinkageError("can't call " + call, impossible);
        }
    }

    private static Class<?> interfaceFor(Object result, Class<?> declared) {
        if (result instanceof Collection<?> || result instanceof Map<?, ?>) {
            for (Class<?> each : CONTAINERS) {
                if (each.isInstance(result) && declared.isAssignableFrom(each)) {
                    return each;
                }
            }
        }
        return declared;
    }

    private static MethodHandle find(String call) {
        int dot = call.indexOf('.');
        int parenthesis = call.indexOf('(');
        try {
            Class<?> owner = Class.forName(call.substring(0, dot).replace('/', '.'));
            String name = call.substring(dot + 1, parenthesis);
            MethodType type = MethodType.fromMethodDescriptorString(call.substring(parenthesis), null);
            Optional<Method> standIn = StandIns.method(call);
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            MethodHandle handle = standIn.isPresent()
                            || Modifier.isStatic(
                                    owner.getMethod(name, type.parameterArray()).getModifiers())
                    ? lookup.findStatic(
                            standIn.<Class<?>>map(Method::getDeclaringClass).orElse(owner), name, type)
                    : lookup.findVirtual(owner, name, type);
            return handle.asFixedArity();
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("there is no " + call, impossible);
        }
    }
}
