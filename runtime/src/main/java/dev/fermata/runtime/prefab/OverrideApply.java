package dev.fermata.runtime.prefab;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.prefab.PrefabOverride.Kind;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes overrides of one instance to its prefab. It opens the prefab as a world and edits that. There the edits are
 * overrides of a nested instance in turn, which is how they go on to an inner prefab or a base.
 */
final class OverrideApply {
    private final PrefabEdits source;
    private final Gesture sourceGesture;
    private final InstanceDiff diff;
    private final PrefabEdits prefab;

    /** The id in the prefab of each entity of the instance. */
    private final Map<String, String> memberIds = new HashMap<>();

    OverrideApply(PrefabEdits source, Gesture sourceGesture, InstanceDiff diff) {
        this.source = source;
        this.sourceGesture = sourceGesture;
        this.diff = diff;
        PrefabLibrary library = source.library();
        String file = diff.link.file();
        // A prefab whose file is gone is written anew from the base.
        prefab = source.on(EditableWorld.of((library.exists(file) ? library.read(file) : diff.base).content()));
        diff.instance.entities().forEach((member, id) -> memberIds.put(id, member));
    }

    /**
     * Applies the overrides, and any others that they depend on.
     *
     * @param target the instance's prefab, or one that the overrides' members come from
     * @param undo the gesture whose undo restores the files
     */
    void apply(List<PrefabOverride> chosen, String target, Gesture undo) {
        List<PrefabOverride> overrides = withDependencies(chosen);
        List<EntityNode> added = overrides.stream()
                .filter(override -> override.kind() == Kind.ADDED)
                .flatMap(override -> diff.addedTree(override).stream())
                .toList();
        added.forEach(node -> memberIds.put(
                node.id(),
                prefab.world().find(node.id()) == null
                                && diff.base.member(node.id()).isEmpty()
                        ? node.id()
                        : prefab.entities().newId()));
        Map<PrefabLink, List<PrefabOverride>> onward = target.equals(diff.link.file()) ? Map.of() : inPrefab(chosen);
        prefab.editable().edits().perform("Apply", gesture -> {
            add(gesture, added);
            overrides.forEach(override -> write(gesture, override));
            onward.forEach((link, wanted) -> applyOnward(gesture, link, wanted, target, undo));
            prefab.library().update(prefab.editable(), gesture, Set.of(target));
        });
        source.library().replace(undo, diff.base, prefab.world());

        overrides.stream()
                .filter(override -> override.kind() == Kind.VALUE)
                .forEach(override ->
                        renumberScripts(node(override), prefab.world().find(override.member())));
        source.relink(
                sourceGesture,
                added,
                node -> new PrefabLink(diff.link.file(), memberId(node.id()), diff.link.instance()));
        overrides.stream()
                .filter(override -> override.kind() == Kind.MOVED_OUT)
                .flatMap(override -> node(override).subtree(node -> node != diff.top).stream())
                .filter(diff::isMember)
                .toList()
                .forEach(node -> PrefabEdits.link(sourceGesture, node, null));
    }

    /** A file numbers the scripts of one class without gaps. The instance must follow, or the merge would mistake them. */
    private void renumberScripts(EntityNode node, @Nullable EntityNode member) {
        Scripts numbered = Scripts.NONE;
        for (ScriptEntry entry :
                member == null ? List.<ScriptEntry>of() : member.scripts().entries()) {
            ScriptEntry renamed = numbered.newEntry(entry.className());
            numbered = numbered.with(renamed);
            Address.OfPart old = new Address.OfPart(node.id(), entry.key());
            if (node.scripts().find(renamed.key()).isEmpty() && old.read(diff.data(node)) instanceof Fields script) {
                sourceGesture.write(old, null);
                sourceGesture.write(
                        new Address.OfPart(node.id(), renamed.key()), script.with("key", Value.of(renamed.key())));
            }
        }
    }

    /** What the overrides will be called in the prefab's own world, by the nested instance that they fall in. */
    private Map<PrefabLink, List<PrefabOverride>> inPrefab(List<PrefabOverride> overrides) {
        Map<PrefabLink, List<PrefabOverride>> byInstance = new LinkedHashMap<>();
        for (PrefabOverride override : overrides) {
            PrefabLink link = inPrefab(override.member()).getOrInitial(Components.PREFAB);
            String subject = override.kind() == Kind.DELETED ? link.member() : memberId(override.subject());
            byInstance
                    .computeIfAbsent(new PrefabLink(link.file(), "", link.instance()), unused -> new ArrayList<>())
                    .add(new PrefabOverride(
                            link, override.kind(), subject, link.member(), "", override.what(), List.of()));
        }
        return byInstance;
    }

    private void applyOnward(
            Gesture gesture, PrefabLink link, List<PrefabOverride> wanted, String target, Gesture undo) {
        InstanceDiff nested = prefab.diff(link);
        List<PrefabOverride> found = nested.overrides().stream()
                .filter(override -> wanted.stream().anyMatch(override::matches))
                .toList();
        if (!found.isEmpty()) {
            new OverrideApply(prefab, gesture, nested).apply(found, target, undo);
        }
    }

    /** Adds the entities that the overrides refer to, and the moves that keep a member from being deleted with its former parent. */
    private List<PrefabOverride> withDependencies(List<PrefabOverride> chosen) {
        List<PrefabOverride> all = diff.overrides();
        Map<String, PrefabOverride> additions = new HashMap<>();
        all.stream()
                .filter(override -> override.kind() == Kind.ADDED)
                .forEach(override -> diff.addedTree(override).forEach(node -> additions.put(node.id(), override)));
        Set<PrefabOverride> needed = new HashSet<>();
        Deque<PrefabOverride> waiting = new ArrayDeque<>(chosen);
        while (!waiting.isEmpty()) {
            PrefabOverride next = waiting.pop();
            if (needed.add(next)) {
                referredTo(next).stream()
                        .map(additions::get)
                        .filter(Objects::nonNull)
                        .forEach(waiting::add);
                all.stream()
                        .takeWhile(other -> !other.equals(next))
                        .filter(other -> other.subject().equals(next.subject())
                                && addedScript(other).isPresent()
                                && addedScript(other).equals(addedScript(next)))
                        .forEach(waiting::add);
                if (next.kind() == Kind.DELETED || next.kind() == Kind.MOVED_OUT) {
                    all.stream()
                            .filter(other -> other.kind() == Kind.REPARENTED && isUnder(other.member(), next.member()))
                            .forEach(waiting::add);
                }
            }
        }
        return all.stream()
                .filter(needed::contains)
                .sorted(Comparator.comparing(PrefabOverride::kind))
                .toList();
    }

    /** The class of the script that the override adds. A second script of a class needs the first. */
    private static Optional<String> addedScript(PrefabOverride override) {
        return override.changes().stream()
                .filter(change -> change.address() instanceof Address.OfPart part
                        && part.component().isEmpty())
                .flatMap(change -> Stream.ofNullable(change.after()))
                .map(script -> Address.OfPart.scriptIn(script).className())
                .findFirst();
    }

    private Set<String> referredTo(PrefabOverride override) {
        Set<String> ids = new HashSet<>();
        UnaryOperator<String> note = id -> {
            ids.add(id);
            return id;
        };
        if (override.kind() == Kind.ADDED) {
            diff.addedTree(override).forEach(node -> diff.data(node).remap(note));
        } else if (override.kind() == Kind.REPARENTED) {
            ids.add(diff.data(node(override)).treePosition().parent());
        }
        override.changes().stream().map(Change::after).filter(Objects::nonNull).forEach(value -> value.remap(note));
        return ids;
    }

    private boolean isUnder(String member, String ancestor) {
        EntityNode node = prefab.world().find(member);
        return node != null && node.selfOrAncestor(each -> each.id().equals(ancestor));
    }

    private void add(Gesture gesture, List<EntityNode> added) {
        Set<String> ids = added.stream().map(EntityNode::id).collect(Collectors.toSet());
        NestedLinks links = source.links();
        for (EntityNode node : added) {
            gesture.write(diff.data(node)
                    .with(Components.TREE_POSITION, node.treePosition())
                    .with(Components.PREFAB, links.within(node, ids::contains))
                    .remap(this::memberId));
        }
        source.copyBases(prefab, gesture);
    }

    private void write(Gesture gesture, PrefabOverride override) {
        switch (override.kind()) {
            case ADDED -> placeAmongSiblings(gesture, node(override));
            case VALUE -> writeValues(gesture, override);
            case REPARENTED -> {
                writeValues(gesture, override);
                placeAmongSiblings(gesture, node(override));
            }
            case ORDER ->
                InstanceDiff.arrange(
                        gesture,
                        diff.inheritedChildren(node(override)).stream()
                                .sorted(EntityNode.BY_ORDER)
                                .map(child -> inPrefab(memberId(child.id())))
                                .toList());
            case MOVED_OUT, DELETED -> gesture.write(new Address.OfEntity(override.member()), null);
        }
    }

    private void writeValues(Gesture gesture, PrefabOverride override) {
        String member = inPrefab(override.member()).id();
        for (Change change : override.changes()) {
            Value value = change.after();
            if (change.address() instanceof Address.OfCell cell) {
                gesture.write(new Address.OfCell(member, cell.cell()), value);
            } else if (change.address() instanceof Address.OfPart part) {
                gesture.write(new Address.OfPart(member, part.part()), remapped(value));
            } else if (change.address() instanceof Address.OfField field) {
                boolean isParent = field.owner().part().equals(Components.TREE_POSITION.key());
                gesture.write(
                        new Address.OfPart(member, field.owner().part()).field(field.field()),
                        isParent ? Value.of(memberId(TextType.of(requireNonNull(value)))) : remapped(value));
            }
        }
    }

    /** Puts the entity's member in front of that of the next sibling that has one. */
    private void placeAmongSiblings(Gesture gesture, EntityNode node) {
        EntityNode member = inPrefab(memberId(node.id()));
        EntityNode parent = requireNonNull(member.parent());
        EntityNode next = requireNonNull(node.parent()).children().stream()
                .dropWhile(sibling -> sibling != node)
                .skip(1)
                .filter(sibling -> memberIds.containsKey(sibling.id()))
                .map(sibling -> prefab.world().find(memberId(sibling.id())))
                .filter(sibling -> sibling != null && sibling.parent() == parent)
                .findFirst()
                .orElse(null);
        prefab.entities().reparent(gesture, List.of(member), parent, next);
    }

    private @Nullable Value remapped(@Nullable Value value) {
        return value == null ? null : value.remap(this::memberId);
    }

    /** An entity outside the instance keeps its id. */
    private String memberId(String id) {
        return memberIds.getOrDefault(id, id);
    }

    private EntityNode inPrefab(String member) {
        EntityNode node = prefab.world().find(member);
        if (node == null) {
            throw new BadInput(diff.link.file() + " has changed, and no longer has the entity of this override");
        }
        return node;
    }

    private EntityNode node(PrefabOverride override) {
        return requireNonNull(source.world().find(override.subject()));
    }
}
