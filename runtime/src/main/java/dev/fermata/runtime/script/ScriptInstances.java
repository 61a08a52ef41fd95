package dev.fermata.runtime.script;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fermata.api.GameSystem;
import dev.fermata.api.Script;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.heap.ScriptHosts;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scripts of a world, by entity and key. Each is a root of the heap, and is made when it is first needed. */
final class ScriptInstances {
    private final World world;
    private final ScriptHeap heap;
    private final ScriptEnvironment game;
    private final ScriptFailures failures;
    private final PauseModes pauseModes;
    private final NodeCache<List<ScriptInstance>> byNode;
    private final Journal.Follower changes;
    private final EntryChanges entryChanges;

    /** The entities whose entries or objects may no longer be those that their instances have. */
    private final Set<EntityNode> stale = new LinkedHashSet<>();

    /** The entities with a script whose constructor has failed in this frame. */
    private final List<EntityNode> unmade = new ArrayList<>();

    /** The keys of the project's systems that run in a game pause. */
    final Set<String> unscaledSystems = new HashSet<>();

    private final RunningOrder running = new RunningOrder();

    /** The scripts of each class or interface that has been asked for. */
    private final Map<Class<?>, RunningOrder> byType = new HashMap<>();

    /** The entities that may have a script that hasn't started. */
    private final Set<EntityNode> withUnstarted = new LinkedHashSet<>();

    private long heapRevision = -1;

    private boolean starting;

    ScriptInstances(
            World world, ScriptHeap heap, ScriptEnvironment game, ScriptFailures failures, PauseModes pauseModes) {
        this.pauseModes = pauseModes;
        this.world = world;
        this.heap = heap;
        this.game = game;
        this.failures = failures;
        byNode = world.newCache();
        entryChanges = new EntryChanges(world.heap());
        changes = world.journal().follow(this::noteChange).only(List.of(Components.TREE_POSITION, Components.SCRIPTS));
    }

    /** All of them in running order. It is the same array until they change. */
    ScriptInstance[] all() {
        refresh();
        return running.toArray();
    }

    /** Those of {@link #all} that have a class or interface. Only the first call for a type looks at the others. */
    ScriptInstance[] all(Class<?> type) {
        refresh();
        return byType.computeIfAbsent(type, unused -> running.filter(each -> type.isInstance(each.script)))
                .toArray();
    }

    /** Lets go of the classes that a reload replaces. */
    void forgetTypes() {
        byType.clear();
    }

    /** Those of {@link #all} that haven't started, in running order. */
    List<ScriptInstance> unstarted() {
        refresh();
        withUnstarted.removeIf(node -> known(node).stream().allMatch(instance -> instance.started));
        return withUnstarted.isEmpty()
                ? List.of()
                : withUnstarted.stream()
                        .sorted(EntityNode.BY_AGE)
                        .flatMap(node -> known(node).stream())
                        .filter(instance -> !instance.started)
                        .toList();
    }

    /** An entity's, in running order. */
    List<ScriptInstance> of(EntityNode node) {
        refresh();
        return known(node);
    }

    /** Empty unless the script is on an entity of the world. */
    Optional<ScriptInstance> of(Script script) {
        ScriptHost host = ScriptHosts.of(script);
        for (ScriptInstance instance :
                known(host == null ? null : world.find(host.entity().id()))) {
            if (instance.script == script) {
                return Optional.of(instance);
            }
        }
        return Optional.empty();
    }

    Optional<ScriptInstance> of(String entity, String key) {
        return known(world.find(entity)).stream()
                .filter(instance -> instance.key.equals(key))
                .findFirst();
    }

    References references() {
        return new ScriptReferences(world, this, game);
    }

    /** Notes in the world that the script's {@code start} is about to run. */
    void markStarted(ScriptInstance instance) {
        instance.started = true;
        changes.catchUp();
        starting = true;
        Scripts entries = instance.node.scripts();
        world.set(
                instance.node,
                Components.SCRIPTS,
                entries.with(entries.find(instance.key).orElseThrow().withStarted(true)));
        changes.catchUp();
        starting = false;
    }

    /** A system's mode is as its class says, and any other script's as its entry or its entity does. */
    void resolveMode(ScriptInstance instance) {
        if (instance.script instanceof GameSystem && instance.node.isRoot()) {
            instance.mode = unscaledSystems.contains(instance.key) ? PauseMode.ALWAYS : PauseMode.PAUSABLE;
        } else {
            instance.mode = instance.ownMode == PauseMode.INHERIT ? pauseModes.of(instance.node) : instance.ownMode;
        }
    }

    /** Tries again to make the scripts whose constructors failed. */
    void retryUnmade() {
        stale.addAll(unmade);
        unmade.clear();
    }

    /** Takes up a hand edit of entries. */
    List<EntryChanges.EditedEntry> takeEditedEntries() {
        changes.catchUp();
        entryChanges.releaseEndedRoots();
        return entryChanges.takeEdited();
    }

    /** Gives each entry its script. */
    void refresh() {
        changes.catchUp();
        if (!stale.isEmpty() || !heap.isPrepared() || heapRevision != heap.revision()) {
            game.runScripts(this::matchStale);
        }
    }

    private void noteChange(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (before instanceof TreePosition old && after instanceof TreePosition now && old.born() != now.born()) {
            stale.add(node);
        }
        if (type != Components.SCRIPTS || starting) {
            return;
        }
        stale.add(node);
        entryChanges.note(node, (Scripts) before, (Scripts) after, writer);
    }

    private void matchStale() {
        heap.prepare();
        entryChanges.releaseEndedRoots();
        if (heapRevision != heap.revision()) {
            heapRevision = heap.revision();
            stale.addAll(world.with(Components.SCRIPTS));
            stale.add(world.root());
        }
        // Constructors may draw random numbers, so they run in an order that no rewind changes.
        List<EntityNode> nodes = stale.stream()
                .sorted(Comparator.comparing(EntityNode::isRoot).thenComparing(EntityNode.BY_AGE))
                .toList();
        stale.clear();
        Map<String, ScriptInstance> made = new LinkedHashMap<>();
        nodes.forEach(node -> match(node, made));
        // All exist before any is filled, because a field may refer to any other.
        made.values().forEach(this::fill);
        Map<String, Object> roots = new LinkedHashMap<>();
        made.forEach((name, instance) -> roots.put(name, instance.script));
        try {
            heap.live().addRoots(roots, name -> identityOf(requireNonNull(made.get(name))));
        } catch (BadInput tooLarge) {
            game.report(tooLarge.problem());
        }
        // What the scripts then change is a run of its own, which shows as changes to existing objects.
        world.heap().endRun();
    }

    /** A scene that is loaded again has the same ids, but younger entities. */
    private static long identityOf(ScriptInstance instance) {
        return Hashes.of(
                Hashes.of(
                        Hashes.of(instance.node.id()),
                        instance.node.treePosition().born()),
                instance.node.scripts().indexOf(instance.key));
    }

    private void match(EntityNode node, Map<String, ScriptInstance> made) {
        List<ScriptInstance> matched = new ArrayList<>(1);
        for (ScriptEntry entry : node.scripts().entries()) {
            heap.classes().find(entry.className()).ifPresent(type -> {
                String root = EntryChanges.rootOf(node, entry);
                int writer = world.heap().writerNumber(type.simpleName());
                if (heap.live().root(root) instanceof Script script && type.isExactly(script.getClass())) {
                    // An instance that is running must stay the one that others find.
                    matched.add(known(node).stream()
                            .filter(each -> each.script == script
                                    && each.started == entry.started()
                                    && each.ownMode == entry.pauseMode()
                                    && each.age.born() == node.treePosition().born())
                            .findFirst()
                            .orElseGet(() -> new ScriptInstance(node, entry, type, script, writer)));
                    return;
                }
                entryChanges.endRoot(root);
                entryChanges.releaseEndedRoots();
                create(node, entry, type)
                        .map(script -> new ScriptInstance(node, entry, type, script, writer))
                        .ifPresent(instance -> {
                            matched.add(instance);
                            made.put(root, instance);
                        });
            });
        }
        matched.forEach(this::resolveMode);
        if (!node.isRoot()) {
            running.replace(known(node), matched);
            byType.forEach((type, order) -> order.replace(only(known(node), type), only(matched, type)));
            if (matched.stream().anyMatch(instance -> !instance.started)) {
                withUnstarted.add(node);
            }
        }
        byNode.put(node, matched);
    }

    private Optional<Script> create(EntityNode node, ScriptEntry entry, ScriptClass type) {
        try {
            Script script = type.create();
            ScriptHosts.attach(script, game.hostFor(node.id(), entry.key()));
            return Optional.of(script);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError fault) {
            failures.add(type, node, fault);
            unmade.add(node);
            return Optional.empty();
        }
    }

    /** A value that no longer fits its field leaves the default there. */
    private void fill(ScriptInstance instance) {
        instance.node.scripts().find(instance.key).orElseThrow().fields().forEach((name, value) -> {
            try {
                instance.type.field(name).ifPresent(field -> field.write(instance.script, value, references()));
            } catch (BadValue otherType) {
                // The scene's check has reported it.
            } catch (RuntimeException | Error fault) {
                failures.add(instance.type, instance.node, fault);
            }
        });
    }

    static List<ScriptInstance> only(List<ScriptInstance> scripts, Class<?> type) {
        return scripts.stream().filter(each -> type.isInstance(each.script)).toList();
    }

    /** An entity's scripts as of the last refresh, which includes all that have started. It constructs none. */
    List<ScriptInstance> known(@Nullable EntityNode node) {
        return requireNonNullElse(node == null ? null : byNode.get(node), List.of());
    }
}
