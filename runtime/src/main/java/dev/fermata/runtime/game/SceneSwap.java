package dev.fermata.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.levels.LevelsFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityCounter;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One exchange of a game's entities for those of a scene. The entities that are kept stand in for their twins there. */
final class SceneSwap {
    private final RunningGame game;
    private final World world;

    /** The kept entities that have no kept ancestor, oldest first. */
    private final List<EntityNode> kept;

    /** The scene's entities that a kept one stands in for, by the kept one. */
    private final Map<EntityNode, EntityData> twins = new HashMap<>();

    /** The ids of the scene's entities that aren't added. */
    private final Set<String> skipped = new HashSet<>();

    /** What the scene's ids become, where they change. */
    private final Map<String, String> ids = new HashMap<>();

    SceneSwap(RunningGame game, Predicate<EntityNode> isKept) {
        this.game = game;
        world = game.world;
        kept = world.entities().stream()
                .filter(node ->
                        isKept.test(node) && !requireNonNull(node.parent()).selfOrAncestor(isKept))
                .toList();
    }

    /** The scene's entities must come after their parents. */
    void replaceEntities(List<EntityData> scene) {
        kept.forEach(node -> game.reparenter.append(node, world.root()));
        Set<EntityNode> staying = new HashSet<>(kept);
        world.root().children().stream().filter(node -> !staying.contains(node)).forEach(world::destroy);
        long born = world.global(Components.ENTITY_COUNTER).count();
        if (!kept.isEmpty()) {
            findTwins(scene);
            born = renameClashes(scene, born);
        }
        for (EntityData entity : scene) {
            if (!skipped.contains(entity.id())) {
                EntityData added = ids.isEmpty()
                        ? entity
                        : game.classes().withExplicitReferences(entity).remap(this::idOf);
                TreePosition place = added.treePosition();
                world.write(
                        added.with(Components.TREE_POSITION, new TreePosition(place.parent(), place.order(), born++)));
            }
        }
        world.setGlobal(Components.ENTITY_COUNTER, new EntityCounter(born));
        kept.forEach(this::place);
    }

    /** Where the scene has the entity for which this one stands in. */
    Optional<Vec2> positionOfTwin(EntityNode entity) {
        return Optional.ofNullable(twins.get(entity))
                .map(twin -> game.transforms
                        .toWorld(requireNonNull(entity.parent()))
                        .apply(new Vec2(twin.transform().x(), twin.transform().y())));
    }

    private void findTwins(List<EntityData> scene) {
        for (EntityData entity : scene) {
            String parent = entity.treePosition().parent();
            Optional<EntityNode> standIn = standInFor(entity);
            if (standIn.isPresent() || skipped.contains(parent)) {
                skipped.add(entity.id());
            }
            standIn.ifPresent(node -> {
                twins.put(node, entity);
                ids.put(entity.id(), node.id());
            });
        }
    }

    /** Only kept entities are in the world by now. */
    private Optional<EntityNode> standInFor(EntityData entity) {
        String name = entity.info().name();
        String parent = entity.treePosition().parent();
        EntityNode keptParent = skipped.contains(parent) && ids.containsKey(parent) ? world.find(idOf(parent)) : null;
        return Stream.of(
                        Stream.ofNullable(world.find(entity.id())),
                        keptParent == null ? Stream.<EntityNode>empty() : keptParent.children().stream(),
                        entity.has(LevelsFeature.PERSISTENT) ? world.named(name).stream() : Stream.<EntityNode>empty())
                .flatMap(candidates -> candidates)
                .filter(node -> node.info().name().equals(name) && !twins.containsKey(node))
                .findFirst();
    }

    /** Gives an id from the counter to each entity whose own is that of an unrelated kept one, and returns the count. */
    private long renameClashes(List<EntityData> scene, long count) {
        Set<String> inScene = scene.stream().map(EntityData::id).collect(Collectors.toSet());
        long next = count;
        for (EntityData entity : scene) {
            if (!skipped.contains(entity.id()) && world.find(entity.id()) != null) {
                while (inScene.contains(Spawner.PREFIX + next) || world.find(Spawner.PREFIX + next) != null) {
                    next++;
                }
                ids.put(entity.id(), Spawner.PREFIX + next++);
            }
        }
        return next;
    }

    /** The place in the hierarchy decides what is drawn on top. */
    private void place(EntityNode node) {
        TreePosition ofTwin = twins.containsKey(node) ? twins.get(node).treePosition() : null;
        if (ofTwin == null || skipped.contains(ofTwin.parent())) {
            game.reparenter.move(node, world.root(), world.root().nextChildOrder());
        } else {
            game.reparenter.move(node, requireNonNull(world.find(idOf(ofTwin.parent()))), ofTwin.order());
        }
    }

    private String idOf(String inScene) {
        return ids.getOrDefault(inScene, inScene);
    }
}
