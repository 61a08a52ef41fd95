package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.Roots;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Follows paths into the objects of running scripts, and into the project's static fields.
 *
 * @param entityMembers gives the names that may follow an entity's name
 */
record ObjectPaths(World world, ScriptClasses classes, Function<EntityNode, List<String>> entityMembers) {
    /** The member that gives an object's simple class name. */
    static final String CLASS = "class";

    /** The member that gives the number of items or entries. */
    static final String SIZE = "size";

    /**
     * A class is named like an entity, and is there once it has been initialised. Where an entity has its name too, the
     * class gets only the paths to its own fields that the entity has no use for.
     */
    Optional<Address.OfPart> staticsOf(ValuePath path) {
        if (path.entity().byId() || path.entity().steps().size() != 1) {
            return Optional.empty();
        }
        String name = path.entity().steps().get(0);
        List<String> named = new ArrayList<>();
        for (String each : world.heap().classesWithStatics()) {
            if (each.equals(name) || HeapNode.simpleName(each).equals(name)) {
                named.add(each);
            }
        }
        // A goal asks this in every frame, and few paths start with a class.
        return named.isEmpty() ? Optional.empty() : staticsAmong(named, path);
    }

    private Optional<Address.OfPart> staticsAmong(List<String> named, ValuePath path) {
        String name = path.entity().steps().get(0);
        Optional<String> member = path.members().stream().findFirst();
        Optional<EntityNode> entity = path.entity().matches(world).stream().findFirst();
        if (entity.isPresent() && member.isPresent() && isMemberOf(entity.get(), member.get())) {
            return Optional.empty();
        }
        List<String> matches = named.stream()
                .sorted()
                .filter(each -> entity.isEmpty()
                        || member.isEmpty()
                        || statics(each).member(member.get()).isPresent())
                .toList();
        if (matches.size() > 1 && !matches.contains(name)) {
            throw new BadInput(name + " is ambiguous; write one of these in quotes: " + String.join(", ", matches));
        }
        return matches.stream()
                .filter(each -> matches.size() == 1 || each.equals(name))
                .findFirst()
                .map(Address.OfPart::ofStatics);
    }

    /** Whether the path is short for one that starts {@code scene.System}. An entity or a static field wins over that. */
    boolean startsAtSystem(ValuePath path) {
        return !path.entity().byId()
                && path.entity().steps().size() == 1
                && !path.members().isEmpty()
                && world.root().scripts().find(path.entity().steps().get(0)).isPresent()
                && path.entity().matches(world).isEmpty()
                && staticsOf(path)
                        .flatMap(owner -> HeapNode.root(world.heap(), owner.heapRoot()))
                        .flatMap(statics -> statics.member(path.members().get(0)))
                        .isEmpty();
    }

    List<String> classesWithStatics() {
        return initialized()
                .filter(name -> statics(name).namedMembers().findAny().isPresent())
                .map(this::shortestName)
                .toList();
    }

    ValuePath pathTo(ObjectLocation at) {
        Optional<String> className = Roots.classOf(at.owner().part());
        if (className.isPresent()) {
            return new ValuePath(new EntityName(List.of(shortestName(className.get())), false), at.steps());
        }
        EntityNode entity = world.find(at.owner().entity());
        EntityName name = entity == null
                ? new EntityName(List.of(at.owner().entity()), true)
                : EntityName.of(entity.isRoot() ? Scope.SCENE : EntityName.format(world, entity));
        return new ValuePath(
                name,
                Stream.concat(Stream.of(at.owner().part()), at.steps().stream()).toList());
    }

    Optional<HeapNode> objectAt(ValuePath path, Function<ValuePath, EntityNode> entities) {
        return follow(path, entities).filter(at -> at.rest().isEmpty()).map(ObjectLocation::node);
    }

    /** Empty where the path names no field of a script that has been made. */
    Optional<ObjectLocation> locate(ValuePath path, Function<ValuePath, EntityNode> entities) {
        return path.members().isEmpty()
                ? Optional.empty()
                : follow(path, entities)
                        .filter(at -> at.owner().isStatics()
                                || !at.steps().isEmpty()
                                || at.rest().equals(List.of(CLASS)));
    }

    private Optional<ObjectLocation> follow(ValuePath path, Function<ValuePath, EntityNode> entities) {
        Optional<Address.OfPart> statics = staticsOf(path);
        if (statics.isPresent() || path.members().isEmpty()) {
            return statics.flatMap(owner -> ObjectLocation.of(world.objects(), classes, owner, path.members()));
        }
        EntityNode entity = entities.apply(path);
        String key = path.members().get(0);
        List<String> steps = path.members().subList(1, path.members().size());
        return entity.scripts()
                .find(key)
                .flatMap(entry ->
                        ObjectLocation.of(world.objects(), classes, new Address.OfPart(entity.id(), key), steps));
    }

    private boolean isMemberOf(EntityNode entity, String name) {
        return entity.scripts().indexOf(name) >= 0
                || entityMembers.apply(entity).contains(name);
    }

    private Stream<String> initialized() {
        return world.heap().classesWithStatics().stream().sorted();
    }

    private HeapNode statics(String className) {
        return HeapNode.root(world.heap(), Roots.statics(className)).orElseThrow();
    }

    private String shortestName(String className) {
        String simple = HeapNode.simpleName(className);
        long namesakes = initialized()
                .filter(each -> HeapNode.simpleName(each).equals(simple))
                .count();
        return namesakes > 1 ? className : simple;
    }

    /** Throws {@code BadValue} if the rest of the path leads nowhere. */
    static Scope.TypedValue read(ObjectLocation at) {
        if (at.rest().equals(List.of(CLASS)) && at.node().value() != null) {
            return new Scope.TypedValue(Value.of(at.node().className()), new TextType(false));
        }
        if (at.rest().equals(List.of(SIZE)) && at.node().size().isPresent()) {
            return new Scope.TypedValue(Value.of(at.node().size().getAsInt()), NumberType.INT);
        }
        return ValueMembers.read(new Scope.TypedValue(at.value(), at.type().orElse(new AnyType(false))), at.rest());
    }

    /** The numbers of the objects whose change can change the value there, the nearest first. */
    static List<Integer> holdersOf(ObjectLocation at) {
        Stream<HeapObject> holders = Stream.iterate(
                        at.node().place(),
                        Objects::nonNull,
                        place -> place.holder().place())
                .map(HeapNode.Place::object);
        return Stream.concat(at.node().object().stream(), holders)
                .map(object -> object.id().number())
                .toList();
    }
}
