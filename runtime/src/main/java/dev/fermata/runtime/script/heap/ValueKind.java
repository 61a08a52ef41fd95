package dev.fermata.runtime.script.heap;

import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.runtime.script.jdk.UnseededRandom;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a heap holds a reference to an object of some class. */
enum ValueKind {
    /** The object itself: it is immutable, and belongs to no game and no project. */
    SHARED,
    /** The name of the static field that always holds it. */
    CONSTANT,
    CLASS,
    /** What the game needs to hand it out again. */
    HANDLE,
    /** The number of a heap object, which has its state. */
    OBJECT,
    UNREWINDABLE;

    /** Formats and loggers can be configured, but games only use them. */
    private static final Pattern IMMUTABLE =
            Pattern.compile("java\\.lang\\.(String|Integer|Long|Short|Byte|Double|Float|Boolean|Character)"
                    + "|java\\.math\\..*|java\\.time\\.(format\\.DateTimeFormatter|[A-Z]\\w+)|java\\.text\\.\\w+Format"
                    + "|java\\.util\\.(UUID|Locale|Currency|HexFormat|Optional(Int|Long|Double)|regex\\.Pattern|Base64\\$\\w+coder|logging\\.(Logger|Level)|Collections\\$Empty\\w+)"
                    + "|java\\.io\\.File|java\\.net\\.URI|java\\.awt\\.(Color|Font)");

    private static final ClassValue<ValueKind> BY_CLASS = new ClassValue<>() {
        @Override
        protected ValueKind computeValue(Class<?> type) {
            return classify(type);
        }
    };

    static ValueKind of(Object value) {
        if (value instanceof Vec2 || value instanceof String || value instanceof Integer) {
            return SHARED;
        }
        ValueKind kind = BY_CLASS.get(value.getClass());
        return kind == UNREWINDABLE && isJdkConstant(value) ? SHARED : kind;
    }

    private static boolean isJdkConstant(Object value) {
        return value == System.out || value == System.err || value == Set.of() || value == Map.of();
    }

    private static ValueKind classify(Class<?> type) {
        if (Layouts.isWoven(type)) {
            boolean singleton = type.isSynthetic()
                    && Arrays.stream(type.getDeclaredFields())
                            .anyMatch(field -> field.getName().equals(HeapValue.Constant.LAMBDA));
            return singleton || Enum.class.isAssignableFrom(type)
                    ? CONSTANT
                    : Adapters.ofBase(Layouts.baseOf(type)).isPresent() ? OBJECT : UNREWINDABLE;
        }
        if (type == Class.class) {
            return CLASS;
        }
        if (type == Layout.EnumFields.class || Adapters.of(type).isPresent()) {
            return OBJECT;
        }
        if (type == ScriptHost.class || GameObject.class.isAssignableFrom(type)) {
            return HANDLE;
        }
        boolean shared = IMMUTABLE.matcher(type.getName()).matches()
                || Stream.of(
                                Enum.class,
                                Throwable.class,
                                Path.class,
                                Charset.class,
                                HeapValue.class,
                                FrameInfo.class,
                                UnseededRandom.class)
                        .anyMatch(each -> each.isAssignableFrom(type))
                || (type.isRecord() && type.getPackageName().startsWith(Script.class.getPackageName()))
                // The JDK hides the fields of its reflection classes.
                || (!Reflection.hasInstanceFields(type)
                        && !type.getName().matches("java\\.lang\\.(reflect\\..*|Module)"));
        return shared ? SHARED : UNREWINDABLE;
    }
}
