package dev.fermata.runtime.prefab;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a prefab. It reads the prefabs inside first, each once, and brings their instances up to date as in a
 * scene. A cycle, or nesting past a limit, refuses the whole prefab. An inner one that can't be read is only noted.
 */
final class PrefabExpansion {
    /** Passes through the prefabs that are being read, none of which may go on without the inner one. */
    @SuppressWarnings("serial")
    private static final class Refused extends RuntimeException {
        private final Message problem;

        Refused(Message problem) {
            super(problem.text());
            this.problem = problem;
        }
    }

    private final PrefabFiles files;

    /** The files that are being read, outermost first. */
    private final List<String> chain = new ArrayList<>();

    private final Map<String, Prefab> done = new HashMap<>();
    private final Map<String, Message> unreadable = new HashMap<>();

    private PrefabExpansion(PrefabFiles files) {
        this.files = files;
    }

    static Prefab read(PrefabFiles files, String file) {
        try {
            return new PrefabExpansion(files).read(file);
        } catch (Refused refused) {
            throw new BadInput(refused.problem);
        }
    }

    /** Why a prefab's file couldn't hold these entities, if they would form a cycle or pass a limit. */
    static Optional<Message> refusal(PrefabFiles files, String file, List<EntityData> entities) {
        PrefabExpansion expansion = new PrefabExpansion(files);
        expansion.chain.add(files.normalized(file));
        try {
            expansion.nesting(entities, (message, entity) -> message.at(files.path(file), 0));
            return Optional.empty();
        } catch (Refused refused) {
            return Optional.of(Message.error(refused.problem.text()));
        }
    }

    private Prefab read(String file) {
        SceneFile source = files.source(file);
        Optional<Prefab> cached = files.cached(file, source);
        chain.add(files.normalized(file));
        try {
            Prefab prefab =
                    source.isNestedPrefab() ? nested(file, source, cached) : cached.orElseGet(() -> flat(file, source));
            files.cache(source, prefab);
            return prefab;
        } finally {
            chain.remove(chain.size() - 1);
        }
    }

    private Prefab flat(String file, SceneFile source) {
        List<EntityData> members = source.content().entities().stream()
                .map(entity -> files.asMember(entity.with(Components.PREFAB, null)))
                .toList();
        return new Prefab(
                file,
                new Snapshot(source.content().root().with(Components.BASES, null), members),
                Nesting.flat(ExpandedSize.of(members)));
    }

    private Prefab nested(String file, SceneFile source, Optional<Prefab> cached) {
        List<EntityData> stored = source.content().entities();
        Prefab.requireOneTop(file, stored);
        Nesting nesting = nesting(
                stored, (message, entity) -> source.locate(message, entity, List.of(Components.PREFAB.key(), "file")));
        if (cached.isPresent()
                && cached.get().nesting().inner().equals(nesting.inner())
                && cached.get().nesting().notes().containsAll(nesting.notes())) {
            return cached.get();
        }
        EditableWorld editable = EditableWorld.of(new Snapshot(
                source.content().root(), stored.stream().map(files::asMember).toList()));
        World world = editable.world();
        PrefabMerge merge = new PrefabMerge(
                editable,
                (address, value) -> address.write(world, value),
                note -> nesting.notes().add(Message.warning(note.text()).at(files.path(file), 0)));
        StoredBases bases = new StoredBases();
        try {
            nesting.inner().forEach((name, inner) -> merge.merge(bases.of(world, name), inner));
        } catch (BadValue invalid) {
            throw new BadInput(files.path(file), 0, "its instances can't be updated: " + invalid.getMessage());
        }
        Snapshot merged = world.snapshot();
        // Reading the members back numbers them as a scene's base has them.
        List<EntityData> members = SceneFile.entities(SceneWriter.entities(merged.entities()));
        return new Prefab(file, new Snapshot(merged.root(), members), nesting);
    }

    /** Reads the prefabs that the entities are linked to. {@code locate} places a message at an entity's link. */
    private Nesting nesting(List<EntityData> entities, BiFunction<Message, String, Message> locate) {
        Map<String, List<EntityData>> linked = entities.stream()
                .filter(entity -> entity.has(Components.PREFAB))
                .collect(Collectors.groupingBy(entity -> link(entity).file(), LinkedHashMap::new, Collectors.toList()));
        Map<String, Prefab> inner = new LinkedHashMap<>();
        Set<String> used = new LinkedHashSet<>(linked.keySet());
        Set<Message> notes = new LinkedHashSet<>();
        List<String> deepest = List.of();
        ExpandedSize size = linked.isEmpty() ? ExpandedSize.ZERO : ExpandedSize.of(entities);
        for (Map.Entry<String, List<EntityData>> each : linked.entrySet()) {
            Function<String, Refused> refusal = text -> new Refused(
                    locate.apply(Message.error(text), each.getValue().get(0).id()));
            Prefab prefab = readInner(each.getKey(), refusal);
            if (prefab == null) {
                notes.add(PrefabLibrary.instancesStay(requireNonNull(unreadable.get(each.getKey()))));
                continue;
            }
            List<String> below = Stream.concat(Stream.of(prefab.file()), prefab.nesting().deepest().stream())
                    .toList();
            requireDepth(below, refusal);
            long instances = each.getValue().stream()
                    .map(entity -> link(entity).instance())
                    .distinct()
                    .count();
            size = size.plus(prefab.nesting().size(), instances);
            requireSize(size, refusal);
            deepest = below.size() > deepest.size() ? below : deepest;
            inner.put(each.getKey(), prefab);
            used.addAll(prefab.nesting().files());
            notes.addAll(prefab.nesting().notes());
        }
        return new Nesting(inner, used, deepest, size, notes);
    }

    /** Returns null if the file can't be read. */
    private @Nullable Prefab readInner(String file, Function<String, Refused> refusal) {
        if (!done.containsKey(file) && !unreadable.containsKey(file)) {
            try {
                String name = files.normalized(file);
                if (chain.contains(name)) {
                    throw refusal.apply(
                            "a prefab can't contain itself: " + chainTo(chain.indexOf(name), List.of(name)));
                }
                requireDepth(List.of(name), refusal);
                done.put(file, read(file));
            } catch (BadInput failure) {
                unreadable.put(file, failure.problem());
            }
        }
        return done.get(file);
    }

    private void requireDepth(List<String> below, Function<String, Refused> refusal) {
        if (chain.size() + below.size() > Limits.PREFAB_DEPTH) {
            throw refusal.apply(
                    "prefabs nest deeper than the limit of " + Limits.PREFAB_DEPTH + " levels: " + chainTo(0, below));
        }
    }

    private void requireSize(ExpandedSize size, Function<String, Refused> refusal) {
        try {
            Limits.require(size.entities(), Limits.NESTED_PREFAB_ENTITIES, "entities");
            Limits.require(size.values(), Limits.NESTED_PREFAB_VALUES, "values");
        } catch (BadValue tooLarge) {
            throw refusal.apply(tooLarge.reason() + " in " + chain.get(chain.size() - 1) + " with its nested prefabs");
        }
    }

    private String chainTo(int start, List<String> end) {
        return Stream.concat(chain.stream().skip(start), end.stream()).collect(Collectors.joining(" -> "));
    }

    private static PrefabLink link(EntityData entity) {
        return entity.getOrInitial(Components.PREFAB);
    }
}
