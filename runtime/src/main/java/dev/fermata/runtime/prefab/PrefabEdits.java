package dev.fermata.runtime.prefab;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Grouping;
import dev.fermata.runtime.edit.HandEdited;
import dev.fermata.runtime.edit.PrefabCopies;
import dev.fermata.runtime.prefab.PrefabOverride.Kind;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes, places, reverts and applies prefabs, as parts of a gesture. */
public final class PrefabEdits {
    private final EditableWorld editable;
    private final World world;
    private final EntityEdits entities;
    private final PrefabLibrary library;
    private final Supplier<HandEdited> handEdited;
    private final Optional<String> ownFile;

    /**
     * Creates the edits of one world.
     *
     * @param handEdited gives entities without the game's changes, so that those never get into a prefab
     * @param ownFile the prefab that the world is the content of, if it isn't a scene
     */
    public PrefabEdits(
            EditableWorld editable,
            EntityEdits entities,
            PrefabLibrary library,
            Supplier<HandEdited> handEdited,
            Optional<String> ownFile) {
        this.editable = editable;
        this.entities = entities;
        this.library = library;
        this.handEdited = handEdited;
        this.ownFile = ownFile;
        world = editable.world();
    }

    /**
     * Writes a new prefab, and makes the entities its first instance. Several entities get a new common parent first.
     * Instances under the top entity become nested ones. The top entity itself loses any link.
     *
     * @return the id of the instance's top entity
     */
    public String make(Gesture gesture, Collection<EntityNode> selection, String file, String name) {
        List<EntityNode> roots = editable.topmost(selection);
        EntityNode top =
                roots.size() == 1 ? roots.get(0) : new Grouping(editable, entities).group(gesture, roots, name);
        new NewPrefab(this, file, name).extract(gesture, top, false);
        return top.id();
    }

    /** Writes the instance that this entity is the top of as a variant of its prefab, and makes it an instance of that. */
    public void makeVariant(Gesture gesture, EntityNode top, String file, String name) {
        if (links().within(top, top.id()::equals) == null) {
            throw new BadInput(top.label() + " isn't the top entity of an instance, so it can't become a variant");
        }
        new NewPrefab(this, file, name).extract(gesture, top, true);
    }

    /** Writes a variant that doesn't differ from its base yet. */
    public void createVariant(String base, String file, String name) {
        new NewPrefab(this, file, name).deriveFrom(base);
    }

    /** Adds an instance at a world position, and returns the id of its root. */
    public String place(Gesture gesture, String file, Vec2 position, EntityNode parent) {
        Prefab prefab = library.read(file);
        merge(gesture).merge(library.base(world, file), prefab);
        return entities.insert(gesture, prefab.instanceAt(position), parent).get(0);
    }

    /** The prefabs' part in copying this world's entities. */
    public PrefabCopies copies() {
        return instanceCopies();
    }

    /** What the entity would be without its overrides; empty if it isn't part of an instance. */
    public Optional<EntityData> original(EntityNode node) {
        PrefabLink link = node.get(Components.PREFAB);
        if (link == null) {
            return Optional.empty();
        }
        return library.base(world, link.file())
                .flatMap(base -> base.member(link.member()).map(member -> {
                    PrefabInstance instance = PrefabInstance.of(world, link);
                    EntityData original = instance.expected(base, member);
                    for (Change change : Change.between(original, node.data())) {
                        original = instance.inherits(change.address())
                                ? original
                                : change.address().applyTo(original, change.after());
                    }
                    return original;
                }));
    }

    public NestedLinks links() {
        return new NestedLinks(world, library);
    }

    /** The overrides of the entity's whole instance, which is the outermost one that it is in. */
    public List<PrefabOverride> overrides(EntityNode node) {
        return diff(node.getOrInitial(Components.PREFAB)).overrides();
    }

    /** The prefabs that an override can be applied to: the instance's own, then those that its member comes from. */
    public List<String> targets(PrefabOverride override) {
        PrefabLink instance = override.instance();
        NestedLinks links = links();
        List<String> targets = new ArrayList<>();
        for (PrefabLink link : links.from(new PrefabLink(instance.file(), override.member(), instance.instance()))) {
            if (!targets.isEmpty()
                    && links.read(link.file())
                            .filter(inner -> fits(override, inner, link))
                            .isEmpty()) {
                break;
            }
            targets.add(link.file());
        }
        return targets;
    }

    /** Drops every override of the entity's instance and brings back its deleted members. Added children stay. */
    public void revert(Gesture gesture, EntityNode node) {
        new OverrideRevert(this, gesture)
                .revert(node.getOrInitial(Components.PREFAB), override -> override.kind() != Kind.ADDED);
    }

    /** Drops one override. An added entity is deleted. */
    public void revert(Gesture gesture, PrefabOverride override) {
        new OverrideRevert(this, gesture).revert(override.instance(), override::matches);
    }

    /** Writes every override of the entity's instance to its prefab, and updates the other instances. Undo restores the file. */
    public void apply(Gesture gesture, EntityNode node) {
        PrefabLink link = node.getOrInitial(Components.PREFAB);
        apply(gesture, link, override -> true, link.file());
    }

    /** Writes one override to one of its {@link #targets}. The prefabs in between then no longer override that value. */
    public void apply(Gesture gesture, PrefabOverride override, String target) {
        if (!targets(override).contains(target)) {
            throw new BadInput("this override of " + override.label() + " can't be applied to " + target);
        }
        apply(gesture, override.instance(), override::matches, target);
    }

    /**
     * Repeats in this world each "Apply to prefab" that was done in a play, so that it can still be undone afterwards.
     */
    public void repeatApplies(Gesture gesture, World played) {
        new RepeatedApplies(this, gesture, played).repeat();
    }

    /** Takes the entity's instance apart by one level: what was nested in it, or was its base, remains an instance. */
    public void unlink(Gesture gesture, EntityNode node) {
        List<EntityNode> members = editable.find(
                PrefabInstance.of(world, node.getOrInitial(Components.PREFAB)).entities().values().stream()
                        .sorted()
                        .toList());
        NestedLinks links = links();
        Map<EntityNode, List<PrefabLink>> before = members.stream().collect(Collectors.toMap(each -> each, links::of));
        before.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(EntityNode.BY_AGE))
                .forEach(each -> link(
                        gesture,
                        each.getKey(),
                        each.getValue().size() > 1 ? each.getValue().get(1) : null));
        instanceCopies().giveBases(this, gesture, InstanceCopies.filesOf(members));
    }

    private void apply(Gesture gesture, PrefabLink link, Predicate<PrefabOverride> chosen, String target) {
        InstanceDiff diff = diff(link);
        List<PrefabOverride> overrides =
                diff.overrides().stream().filter(chosen).toList();
        if (!overrides.isEmpty() || !library.exists(link.file())) {
            merge(gesture).merge(library.base(world, link.file()), diff.base);
            new OverrideApply(this, gesture, diff).apply(overrides, target, gesture);
            library.update(editable, gesture, Set.copyOf(List.of(link.file(), target)));
            requireValidNesting();
        }
    }

    /** Whether the override means the same in an inner prefab, in which its member has this link. */
    private static boolean fits(PrefabOverride override, Prefab inner, PrefabLink link) {
        boolean isTop = inner.root().id().equals(link.member());
        return switch (override.kind()) {
            case ADDED, ORDER -> true;
            case REPARENTED, MOVED_OUT -> false;
            case DELETED -> !isTop;
            case VALUE ->
                !isTop || !PrefabInstance.isOwn(override.changes().get(0).address());
        };
    }

    /** Gives entities new links. Members elsewhere of an instance whose top entity is among them become plain entities. */
    void relink(Gesture gesture, List<EntityNode> nodes, Function<EntityNode, PrefabLink> links) {
        Set<String> ids = nodes.stream().map(EntityNode::id).collect(Collectors.toSet());
        for (EntityNode node : world.with(Components.PREFAB)) {
            if (!ids.contains(node.id())
                    && ids.contains(node.getOrInitial(Components.PREFAB).instance())) {
                link(gesture, node, null);
            }
        }
        nodes.forEach(node -> link(gesture, node, links.apply(node)));
    }

    /** Gives another world the bases that it lacks for instances that came from this one. */
    void copyBases(PrefabEdits to, Gesture itsGesture) {
        instanceCopies().giveBases(to, itsGesture, InstanceCopies.filesOf(to.world.entities()));
    }

    private InstanceCopies instanceCopies() {
        return new InstanceCopies(this, links());
    }

    void requireValidNesting() {
        ownFile.flatMap(file -> library.nestingFault(file, world)).ifPresent(fault -> {
            throw new BadInput(fault);
        });
    }

    static void link(Gesture gesture, EntityNode node, @Nullable PrefabLink link) {
        gesture.write(
                new Address.OfPart(node.id(), Components.PREFAB),
                link == null ? null : Components.PREFAB.toValue(link));
    }

    /** The edits of a world that nobody sees, in which a prefab's next content is put together. */
    PrefabEdits on(EditableWorld scratch) {
        return new PrefabEdits(scratch, entities.on(scratch), library, () -> HandEdited.AUTHORED, Optional.empty());
    }

    InstanceDiff diff(PrefabLink link) {
        return new InstanceDiff(world, library, handEdited(), link);
    }

    HandEdited handEdited() {
        return handEdited.get();
    }

    PrefabMerge merge(Gesture gesture) {
        return library.merger(editable, gesture::write);
    }

    EditableWorld editable() {
        return editable;
    }

    World world() {
        return world;
    }

    EntityEdits entities() {
        return entities;
    }

    PrefabLibrary library() {
        return library;
    }
}
