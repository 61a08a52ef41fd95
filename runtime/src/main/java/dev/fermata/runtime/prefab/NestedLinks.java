package dev.fermata.runtime.prefab;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the instances that an entity is in. It stores only its link to the outermost. The others follow from the links
 * of its original in that prefab, and so on inwards. Use one of these for one state of a world.
 */
public final class NestedLinks {
    private final World world;
    private final PrefabLibrary library;
    private final Map<PrefabLink, PrefabInstance> instances = new HashMap<>();
    private final Map<String, Optional<Prefab>> prefabs = new HashMap<>();

    NestedLinks(World world, PrefabLibrary library) {
        this.world = world;
        this.library = library;
    }

    /**
     * The entity's links, outermost first. Each names its instance by the id of that instance's top entity in the world.
     * The list ends where a prefab can't be read or a top entity is gone.
     */
    public List<PrefabLink> of(EntityNode node) {
        PrefabLink outermost = node.get(Components.PREFAB);
        return outermost == null ? List.of() : from(outermost);
    }

    /** The outermost link to an instance whose top entity passes the test, or null if there is none. */
    public @Nullable PrefabLink within(EntityNode node, Predicate<String> tops) {
        PrefabLink outermost = node.get(Components.PREFAB);
        if (outermost == null || tops.test(outermost.instance())) {
            return outermost;
        }
        return from(outermost).stream()
                .filter(link -> tops.test(link.instance()))
                .findFirst()
                .orElse(null);
    }

    /** The link to the nearest instance that the entity is in. Of a variant and its base, that is the variant. */
    public Optional<PrefabLink> nearest(EntityNode node) {
        List<PrefabLink> links = of(node);
        return links.stream()
                .filter(link ->
                        link.instance().equals(links.get(links.size() - 1).instance()))
                .findFirst();
    }

    /** Whether the entity is the top of an instance, which may be a nested one. This takes no pass over the world. */
    public boolean isTop(EntityNode node) {
        PrefabLink link = node.get(Components.PREFAB);
        String id = node.id();
        for (int depth = 0; link != null && depth < Limits.PREFAB_DEPTH; depth++) {
            if (link.instance().equals(id)) {
                return true;
            }
            String member = link.member();
            id = member;
            link = (depth == 0 ? stored(link.file()) : read(link.file()))
                    .flatMap(prefab -> prefab.member(member))
                    .map(original -> original.get(Components.PREFAB))
                    .orElse(null);
        }
        return false;
    }

    /** Like {@link #of}, for a member that the world needn't have. */
    List<PrefabLink> from(PrefabLink outermost) {
        List<PrefabLink> links = new ArrayList<>(List.of(outermost));
        PrefabLink link = outermost;
        Function<String, Optional<String>> toWorld =
                member -> Optional.ofNullable(instance(outermost).entities().get(member));
        Optional<Prefab> prefab = stored(link.file());
        // A base may be older than the files, so together they may form a cycle.
        while (prefab.isPresent() && links.size() < Limits.PREFAB_DEPTH) {
            Prefab outer = prefab.get();
            PrefabLink inner = outer.member(link.member())
                    .map(member -> member.get(Components.PREFAB))
                    .orElse(null);
            Optional<String> top = inner == null ? Optional.empty() : toWorld.apply(inner.instance());
            if (inner == null || top.isEmpty()) {
                break;
            }
            links.add(new PrefabLink(inner.file(), inner.member(), top.get()));
            Function<String, Optional<String>> outerToWorld = toWorld;
            toWorld = member -> outer.idOf(new PrefabLink(inner.file(), member, inner.instance()))
                    .flatMap(outerToWorld);
            link = inner;
            prefab = read(inner.file());
        }
        return links;
    }

    private PrefabInstance instance(PrefabLink link) {
        return instances.computeIfAbsent(
                new PrefabLink(link.file(), "", link.instance()), key -> PrefabInstance.of(world, key));
    }

    /** The world's base of the prefab, or else the content of its file. */
    Optional<Prefab> stored(String file) {
        try {
            return library.base(world, file).or(() -> read(file));
        } catch (BadInput invalidBase) {
            return Optional.empty();
        }
    }

    Optional<Prefab> read(String file) {
        return prefabs.computeIfAbsent(file, unused -> {
            try {
                return Optional.of(library.read(file));
            } catch (BadInput unreadable) {
                return Optional.empty();
            }
        });
    }
}
