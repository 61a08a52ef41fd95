package dev.fermata.runtime.script;

import dev.fermata.api.Entity;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Script;
import dev.fermata.runtime.engine.TimerSystem;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The script objects of a world. It makes them when they are needed, and knows them by entity and key. */
final class ScriptInstances implements References {
    private static final String ENTITY = ReferenceType.ENTITY;
    private static final String SCRIPT = "script";

    private final World world;
    private ScriptClasses classes;
    private final ScriptWorld game;
    private final ScriptFailures failures;
    private final NodeCache<List<ScriptInstance>> byNode;
    private final Journal.Follower changes;

    /** Entities whose entries something other than their scripts has changed. */
    private final Set<EntityNode> stale = new LinkedHashSet<>();

    private final List<EntityNode> unmade = new ArrayList<>();
    private ScriptInstance[] running = {};
    private boolean reorder = true;
    private boolean capturing;

    ScriptInstances(World world, ScriptClasses classes, ScriptWorld game, ScriptFailures failures) {
        this.world = world;
        this.classes = classes;
        this.game = game;
        this.failures = failures;
        byNode = world.newCache();
        stale.addAll(world.with(Components.SCRIPTS));
        stale.add(world.root());
        changes = world.journal()
                .follow((node, type, before, after, writer) -> {
                    if (type == Components.SCRIPTS && !capturing) {
                        stale.add(node);
                    }
                    reorder |= type == Components.TREE_POSITION;
                })
                .only(List.of(Components.TREE_POSITION, Components.SCRIPTS));
    }

    /** All of them, filled and in running order. It is the same array until they change. */
    ScriptInstance[] all() {
        refresh();
        if (reorder) {
            reorder = false;
            running = world.with(Components.SCRIPTS).stream()
                    .flatMap(node -> known(node).stream())
                    .toArray(ScriptInstance[]::new);
        }
        return running;
    }

    /** An entity's, filled and in running order. */
    List<ScriptInstance> of(EntityNode node) {
        refresh();
        return known(node);
    }

    /** Copies what the scripts have changed into the world. */
    void capture() {
        ScriptInstance[] instances = all();
        capturing = true;
        capture(instances);
        capture(known(world.root()).toArray(ScriptInstance[]::new));
        changes.catchUp();
        capturing = false;
    }

    /** As {@link #capture()}, for one entity and in the middle of a frame. */
    void capture(EntityNode node) {
        changes.catchUp();
        capturing = true;
        capture(known(node).toArray(ScriptInstance[]::new));
        changes.catchUp();
        capturing = false;
    }

    /** Puts back whatever the script has changed since it was last captured. */
    void discardChanges(ScriptInstance instance) {
        ScriptEntry entry = instance.entry();
        try {
            if (instance.capture(this)) {
                instance.fill(entry, this);
            }
        } catch (IllegalAccessException | RuntimeException fault) {
            failures.add(instance.type, instance.node, fault);
        }
    }

    private void capture(ScriptInstance[] instances) {
        for (ScriptInstance instance : instances) {
            try {
                if (instance.capture(this)) {
                    world.writeAs(instance.type.writer());
                    world.set(
                            instance.node,
                            Components.SCRIPTS,
                            instance.node.scripts().with(instance.entry()));
                    world.journal().flushBatch();
                }
            } catch (IllegalAccessException | RuntimeException | StackOverflowError fault) {
                failures.add(instance.type, instance.node, fault);
            }
        }
    }

    /** Makes every script anew from other classes. Their entries carry the fields across, by name. */
    void reload(ScriptClasses reloaded) {
        refresh();
        List<EntityNode> nodes = Stream.concat(world.with(Components.SCRIPTS).stream(), Stream.of(world.root()))
                .toList();
        List<ScriptInstance> old =
                nodes.stream().flatMap(node -> known(node).stream()).toList();
        classes = reloaded;
        running = new ScriptInstance[0];
        nodes.forEach(node -> byNode.put(node, null));
        stale.addAll(nodes);
        refresh();
        IdentityHashMap<Script, ScriptInstance> successors = new IdentityHashMap<>();
        old.forEach(before -> known(before.node).stream()
                .filter(each -> each.entry().key().equals(before.entry().key()))
                .forEach(each -> successors.put(before.script, each)));
        new Carryover(successors, game::report).run();
    }

    /** Tries again to make the scripts whose constructors failed. */
    void retryUnmade() {
        stale.addAll(unmade);
        unmade.clear();
    }

    private void refresh() {
        changes.catchUp();
        if (stale.isEmpty()) {
            return;
        }
        List<EntityNode> nodes = List.copyOf(stale);
        stale.clear();
        reorder = true;
        // All exist before any is filled, because a field may refer to any other.
        nodes.forEach(this::match);
        for (EntityNode node : nodes) {
            for (ScriptInstance instance : known(node)) {
                try {
                    instance.fill(node.scripts().find(instance.entry().key()).orElseThrow(), this);
                } catch (IllegalAccessException | RuntimeException | Error fault) {
                    failures.add(instance.type, node, fault);
                }
            }
        }
    }

    /** Gives the entity one object for each of its entries, keeping those that it has. */
    private void match(EntityNode node) {
        List<ScriptInstance> old = known(node);
        List<ScriptInstance> matched = new ArrayList<>(1);
        for (ScriptEntry entry : node.scripts().entries()) {
            old.stream()
                    .filter(each -> each.entry().key().equals(entry.key())
                            && each.entry().className().equals(entry.className()))
                    // Back before its start, a script begins anew, and its transient fields with it.
                    .filter(each -> entry.started() || !each.started)
                    .findFirst()
                    .or(() -> classes.find(entry.className()).flatMap(type -> create(node, entry, type)))
                    .ifPresent(matched::add);
        }

        byNode.put(node, matched);
    }

    private Optional<ScriptInstance> create(EntityNode node, ScriptEntry entry, ScriptClass type) {
        try {
            return Optional.of(new ScriptInstance(node, entry, type, game.hostFor(node)));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError fault) {
            failures.add(type, node, fault);
            unmade.add(node);
            return Optional.empty();
        }
    }

    private List<ScriptInstance> known(@Nullable EntityNode node) {
        return Objects.requireNonNullElse(node == null ? null : byNode.get(node), List.of());
    }

    @Override
    public Value describe(Class<?> type, Object target) {
        if (target instanceof Entity entity) {
            return new Value.Ref(entity.id());
        }
        if (target instanceof GameTimer timer) {
            return TimerSystem.describe(timer);
        }
        Value.Ref owner = new Value.Ref(((Script) target).entity().id());
        if (resolve(type, owner) == target) {
            return owner;
        }
        return known(world.find(owner.id())).stream()
                .filter(each -> each.script == target)
                .findFirst()
                .<Value>map(each -> Fields.of(ENTITY, owner)
                        .with(SCRIPT, Value.of(each.entry().key())))
                .orElse(Value.NONE);
    }

    @Override
    public @Nullable Object resolve(Class<?> type, Value value) {
        if (type == GameTimer.class) {
            return game.timers().resolve((Fields) value);
        }
        Value key = value instanceof Fields fields ? fields.get(SCRIPT) : null;
        if (!((value instanceof Fields fields ? fields.get(ENTITY) : value) instanceof Value.Ref owner)) {
            return null;
        }
        if (type == Entity.class) {
            return game.entity(owner.id());
        }
        for (ScriptInstance each : known(world.find(owner.id()))) {
            if (type.isInstance(each.script)
                    && (key == null || key.equals(Value.of(each.entry().key())))) {
                return each.script;
            }
        }
        return null;
    }
}
