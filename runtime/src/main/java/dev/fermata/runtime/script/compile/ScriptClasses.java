package dev.fermata.runtime.script.compile;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.GameSystem;
import dev.fermata.api.Script;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.script.heap.Layouts;
import dev.fermata.runtime.script.heap.LiveHeap;
import dev.fermata.runtime.script.overlay.Overlay;
import dev.fermata.runtime.script.probe.Probes;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.script.routine.WaitSites;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.Roots;
import dev.fermata.runtime.world.heap.WaitSite;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A build's classes in a loader of their own. Each play has its own, so that none inherits another's statics. */
public final class ScriptClasses {

    private final ScriptBuild build;
    private final ScriptLoader loader;
    private final Layouts layouts;
    private final Watchdog watchdog;

    /** Only a copy of the game has one. */
    private final @Nullable Overlay overlay;

    private @Nullable ScratchGame scratch;
    private final Map<String, ScriptClass> byName = new HashMap<>();

    /** Loads the classes of a trusted project, to be run. */
    public ScriptClasses(ScriptBuild build, Watchdog watchdog) {
        this(build, new ScriptLoader(build), watchdog);
    }

    private ScriptClasses(ScriptBuild build, ScriptLoader loader, Watchdog watchdog) {
        this.build = build;
        this.loader = loader;
        this.watchdog = watchdog;
        overlay = loader instanceof Overlay.Host host ? host.overlay() : null;
        layouts = new Layouts(loader, build.woven().names());
        for (String name : new TreeSet<>(build.sources().keySet())) {
            Class<?> type = loader.load(name);
            if (Script.class.isAssignableFrom(type)
                    && !Modifier.isAbstract(type.getModifiers())
                    && type.getCanonicalName() != null) {
                byName.put(
                        type.getCanonicalName(),
                        new ScriptClass(type.asSubclass(Script.class), build, watchdog, this::scratch));
            }
        }
    }

    /** Loads the classes for a copy of the game, whose file writes go to the overlay. */
    public static ScriptClasses overlaid(ScriptBuild build, Watchdog watchdog, Overlay overlay) {
        return new ScriptClasses(build, new ScriptLoader.Overlaid(build, overlay), watchdog);
    }

    /** Loads the classes only to inspect their fields. None of the project's code runs, and no script may be constructed. */
    static ScriptClasses inspecting(ScriptBuild build) {
        return new ScriptClasses(build, new ScriptLoader.Inspecting(build), Watchdog.disabled());
    }

    public static ScriptClasses none() {
        return new ScriptClasses(ScriptBuild.without(List.of()), Watchdog.disabled());
    }

    public ScriptBuild build() {
        return build;
    }

    public Probes probes() {
        return loader.probes();
    }

    /** The names of the classes that can be put on an entity, sorted. */
    public List<String> names() {
        return names(false);
    }

    /** The names of the project's systems, sorted. */
    public List<String> systems() {
        return names(true);
    }

    private List<String> names(boolean systems) {
        return byName.keySet().stream()
                .filter(name -> requireNonNull(byName.get(name)).isA(GameSystem.class) == systems)
                .sorted()
                .toList();
    }

    /** Finds a class by its full name, or by its simple name if only one class has that. */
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
                                .orElse(!Address.OfField.isNested(name)
                                        && type.filter(each -> each.declares(name))
                                                .isEmpty())));
    }

    /**
     * The entity with each bare id in its scripts' fields made a reference, so that {@link EntityData#remap} finds it.
     * Only a field's type tells an id from text. Any thread may call this.
     */
    public EntityData withExplicitReferences(EntityData entity) {
        Scripts scripts = entity.get(Components.SCRIPTS);
        if (scripts == null) {
            return entity;
        }
        Scripts explicit = scripts.map(this::withExplicitReferences);
        return explicit.equals(scripts) ? entity : entity.with(Components.SCRIPTS, explicit);
    }

    private ScriptEntry withExplicitReferences(ScriptEntry entry) {
        return find(entry.className())
                .map(type -> entry.withFields(entry.fields()
                        .map((name, value) -> type.field(name)
                                .map(field -> field.type().withExplicitReferences(value))
                                .orElse(value))))
                .orElse(entry);
    }

    /** Places a message at the innermost line of the user's code in the trace; unplaced if there is none. */
    public Message locate(Message message, StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .flatMap(call -> lineOf(call).stream())
                .findFirst()
                .map(place -> message.at(place.file(), place.line()))
                .orElse(message);
    }

    /** Empty for a call that isn't in a line of the project's scripts. */
    public Optional<SourceLine> lineOf(StackTraceElement call) {
        return Optional.ofNullable(build.sources().get(call.getClassName()))
                .filter(file -> Watchdog.LOADER_NAME.equals(call.getClassLoaderName()) && call.getLineNumber() > 0)
                .map(file -> new SourceLine(file, call.getLineNumber()));
    }

    /** The line at which a routine waits, unless its file is gone. */
    public Optional<SourceLine> lineOf(WaitSite site) {
        return build.sources().entrySet().stream()
                .filter(source -> Folders.name(source.getValue()).equals(site.file()))
                // Files in two packages may have one name. The method's name has its class's.
                .max(Comparator.comparingInt(
                        source -> site.method().replace('/', '.').startsWith(source.getKey())
                                ? source.getKey().length()
                                : 0))
                .map(source -> new SourceLine(source.getValue(), site.line()));
    }

    /** Places a message at a field of a class that a heap names, or else at the class's file. */
    public Message locate(Message message, String typeName, String field) {
        String name = layouts.names()
                .binaryName(Roots.classOf(typeName).orElse(typeName))
                .replaceFirst("\\$\\$.*", "");
        return message.at(
                build.sources().get(name),
                Optional.ofNullable(build.fields().get(name + "." + field))
                        .map(ScriptBuild.FieldNote::line)
                        .orElse(0));
    }

    public Layouts layouts() {
        return layouts;
    }

    public WaitSites waitSites() {
        return build.woven().weaver().sites();
    }

    /** These classes can serve only one heap, since their statics belong to it. */
    public LiveHeap newLiveHeap(Heap heap, Function<HeapValue.Handle, @Nullable Object> handles) {
        LiveHeap live = new LiveHeap(heap, layouts, handles, overlay != null);
        loader.onInitialized(live::initialized);
        return live;
    }

    /** Makes a scratch game for comparing builds in a reload. Its file writes are discarded when it is closed. */
    public ScratchGame scratchOf(ScriptBuild other) {
        Overlay own = new Overlay();
        return new ScratchGame(overlaid(other, watchdog, own), watchdog, own::clear);
    }

    private synchronized ScratchGame scratch() {
        if (scratch == null) {
            scratch = new ScratchGame(
                    overlay == null ? new ScriptClasses(build, watchdog) : overlaid(build, watchdog, overlay),
                    watchdog,
                    () -> {});
        }
        return scratch;
    }
}
