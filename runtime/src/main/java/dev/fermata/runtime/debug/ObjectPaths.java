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
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Follows paths into the objects of running scripts, and into the project's static fields. */
record ObjectPaths(World world, ScriptClasses classes) {
    private static final String CLASS = "class";
    private static final String SIZE = "size";

    /** A class is named like an entity, unless an entity has its name. It is there once it has been initialised. */
    Optional<Address.OfPart> staticsOf(ValuePath path) {
        if (path.entity().byId()
                || path.entity().steps().size() != 1
                || path.entity().find(world).isPresent()) {
            return Optional.empty();
        }
        String name = path.entity().steps().get(0);
        List<String> matches = world.heap().rootNames().stream()
                .flatMap(root -> Roots.classOf(root).stream())
                .filter(each -> each.equals(name) || HeapNode.simpleName(each).equals(name))
                .sorted()
                .toList();
        if (matches.size() > 1 && !matches.contains(name)) {
            throw new BadInput(name + " is ambiguous; write one of these in quotes: " + String.join(", ", matches));
        }
        return matches.stream()
                .filter(each -> matches.size() == 1 || each.equals(name))
                .findFirst()
                .map(Address.OfPart::ofStatics);
    }

    /** Empty where the path names no field of a script that has been made. */
    Optional<ObjectLocation> locate(ValuePath path, Function<ValuePath, EntityNode> entities) {
        if (path.members().isEmpty()) {
            return Optional.empty();
        }
        Optional<Address.OfPart> statics = staticsOf(path);
        if (statics.isPresent()) {
            return ObjectLocation.of(world.objects(), classes, statics.get(), path.members());
        }
        EntityNode entity = entities.apply(path);
        String key = path.members().get(0);
        List<String> steps = path.members().subList(1, path.members().size());
        return entity.scripts()
                .find(key)
                .flatMap(entry ->
                        ObjectLocation.of(world.objects(), classes, new Address.OfPart(entity.id(), key), steps))
                .filter(at -> !at.steps().isEmpty() || at.rest().equals(List.of(CLASS)));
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
