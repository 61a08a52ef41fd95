package dev.fermata.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.GameSystem;
import dev.fermata.api.Script;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.ScriptEntry;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A build's classes in a loader of their own. Each play has its own, so that none inherits another's statics. */
public final class ScriptClasses {
    private static final String LOADER_NAME = "scripts";

    private final ScriptBuild build;
    private final Map<String, ScriptClass> byName = new TreeMap<>();

    /** Loads the classes without initialising them, so none of their code runs. */
    public ScriptClasses(ScriptBuild build) {
        this.build = build;
        Loader loader = new Loader(build.classes());
        for (String name : build.classes().keySet()) {
            Class<?> type = loader.load(name);
            if (Script.class.isAssignableFrom(type)
                    && !Modifier.isAbstract(type.getModifiers())
                    && type.getCanonicalName() != null) {
                byName.put(type.getCanonicalName(), new ScriptClass(type.asSubclass(Script.class), build));
            }
        }
    }

    public static ScriptClasses none() {
        return new ScriptClasses(ScriptBuild.without(List.of()));
    }

    /** The names of the classes that can be put on an entity, sorted. */
    public List<String> names() {
        return names(false);
    }

    /** The names of the project's systems, sorted. */
    List<String> systems() {
        return names(true);
    }

    private List<String> names(boolean systems) {
        return byName.keySet().stream()
                .filter(name -> requireNonNull(byName.get(name)).isA(GameSystem.class) == systems)
                .toList();
    }

    /** By its full name, or by its simple name if only one class has that. */
    public Optional<ScriptClass> find(String name) {
        ScriptClass exact = byName.get(name);
        if (exact != null) {
            return Optional.of(exact);
        }
        List<ScriptClass> matches = byName.values().stream()
                .filter(each -> each.simpleName().equals(name))
                .toList();
        return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
    }

    /** The entry as a scene holds it: not started, and with no field that isn't public. */
    public ScriptEntry asAuthored(ScriptEntry entry) {
        Optional<ScriptClass> type = find(entry.className());
        return entry.withStarted(false)
                .withFields(entry.fields()
                        .filter((name, value) -> type.flatMap(each -> each.field(name))
                                .map(ScriptField::isEditable)
                                .orElse(true)));
    }

    /** Places a message at the innermost line of the user's code in the trace; unplaced if there is none. */
    public Message locate(Message message, StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .filter(call -> LOADER_NAME.equals(call.getClassLoaderName())
                        && build.sources().containsKey(call.getClassName()))
                .findFirst()
                .map(call -> message.at(build.sources().get(call.getClassName()), Math.max(0, call.getLineNumber())))
                .orElse(message);
    }

    Stream<Message> unrewindableFields() {
        return byName.values().stream()
                .flatMap(each -> each.warnings().stream())
                .distinct();
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            super(LOADER_NAME, Script.class.getClassLoader());
            this.classes = classes;
        }

        /** The project's own classes come first, whatever else of that name is on the class path. */
        synchronized Class<?> load(String name) {
            Class<?> loaded = findLoadedClass(name);
            byte[] code = requireNonNull(classes.get(name));
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return classes.containsKey(name) ? load(name) : super.loadClass(name, resolve);
        }
    }
}
