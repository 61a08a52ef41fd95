package dev.fermata.runtime.prefab;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.prefab.PrefabOverride.Kind;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes overrides out of an instance, as part of a gesture. */
record OverrideRevert(PrefabEdits edits, Gesture gesture) {
    /** Reverts the chosen overrides, and any that can't remain without them. */
    void revert(PrefabLink link, Predicate<PrefabOverride> chosen) {
        InstanceDiff diff = edits.diff(link);
        List<PrefabOverride> all = diff.overrides();
        Set<EntityNode> added = all.stream()
                .filter(chosen.and(override -> override.kind() == Kind.ADDED))
                .flatMap(override -> diff.addedTree(override).stream())
                .collect(Collectors.toSet());
        Set<String> moved = all.stream()
                .filter(OverrideRevert::isMove)
                .filter(chosen.or(override -> added.contains(node(override).parent())))
                .map(PrefabOverride::member)
                .collect(Collectors.toCollection(HashSet::new));
        Set<String> deleted = all.stream()
                .filter(chosen.and(override -> override.kind() == Kind.DELETED))
                .map(PrefabOverride::member)
                .collect(Collectors.toCollection(HashSet::new));
        moved.forEach(member -> addMissingAncestors(diff, member, deleted));
        restore(diff, deleted);

        // The restored members have ids only now.
        InstanceDiff restored = edits.diff(link);
        restored.overrides().stream()
                .filter(override -> isMove(override)
                        ? moved.contains(override.member())
                        : override.kind() == Kind.VALUE && chosen.test(override))
                .sorted(Comparator.comparingDouble(override -> indexInPrefab(restored, override.member())))
                .flatMap(override -> override.changes().stream())
                .forEach(change -> gesture.write(change.address(), change.before()));
        edits.entities().delete(gesture, added);
        Stream.concat(moved.stream(), deleted.stream())
                .sorted()
                .forEach(member -> placeAmongSiblings(restored, member));
        restored.overrides().stream()
                .filter(override -> override.kind() == Kind.ORDER && chosen.test(override))
                .forEach(override -> InstanceDiff.arrange(gesture, restored.inheritedChildren(node(override))));
    }

    private static boolean isMove(PrefabOverride override) {
        return override.kind() == Kind.REPARENTED || override.kind() == Kind.MOVED_OUT;
    }

    private static void addMissingAncestors(InstanceDiff diff, String member, Set<String> deleted) {
        String above = parentInPrefab(diff, member);
        while (!above.equals(World.ROOT) && diff.nodeOf(above) == null) {
            deleted.add(above);
            above = parentInPrefab(diff, above);
        }
    }

    /** Brings back members with their missing descendants, and mends the references to them. */
    private void restore(InstanceDiff diff, Set<String> tops) {
        if (tops.isEmpty()) {
            return;
        }
        PrefabInstance instance = new PrefabInstance(diff.instance.id(), new HashMap<>(diff.instance.entities()));
        Map<EntityData, List<Address>> dangling = new LinkedHashMap<>();
        Map<String, EntityData> missing = new LinkedHashMap<>();
        for (EntityData member : diff.base.members()) {
            EntityNode present = diff.nodeOf(member.id());
            if (present != null) {
                dangling.put(member, diff.danglingReferences(present));
            } else if (tops.contains(member.id())
                    || missing.containsKey(member.treePosition().parent())) {
                missing.put(member.id(), member);
                instance.entities().put(member.id(), edits.entities().newId());
            }
        }
        missing.values().forEach(member -> edits.merge(gesture).add(instance.expected(diff.base, member)));
        dangling.forEach((member, addresses) -> addresses.forEach(address -> {
            Value mended = address.read(instance.expected(diff.base, member));
            if (!Objects.equals(mended, address.read(diff.instance.expected(diff.base, member)))) {
                gesture.write(address, mended);
            }
        }));
    }

    /** Puts a member in front of the sibling that follows it in the prefab. */
    private void placeAmongSiblings(InstanceDiff diff, String member) {
        EntityNode node = diff.nodeOf(member);
        if (node != null) {
            EntityNode parent = requireNonNull(node.parent());
            List<EntityNode> siblings = diff.inheritedChildren(parent);
            int next = siblings.indexOf(node) + 1;
            edits.entities()
                    .reparent(gesture, List.of(node), parent, next < siblings.size() ? siblings.get(next) : null);
        }
    }

    private static String parentInPrefab(InstanceDiff diff, String member) {
        return diff.base.member(member).orElseThrow().treePosition().parent();
    }

    /** Members are numbered depth first, so in this order no member goes inside one of its own descendants. */
    private static long indexInPrefab(InstanceDiff diff, String member) {
        return diff.base.member(member).orElseThrow().treePosition().born();
    }

    private EntityNode node(PrefabOverride override) {
        return requireNonNull(edits.world().find(override.subject()));
    }
}
