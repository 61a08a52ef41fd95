package dev.fermata.runtime.debug;

import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapPaths;
import dev.fermata.runtime.world.heap.Roots;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the path by which history knows a field that a line can see.
 *
 * @param routes gives the way from the heap's roots to a live object
 */
public record VariablePaths(Scope scope, Function<Object, Optional<HeapPaths.Route>> routes) {
    /**
     * The steps begin with the name of a local, or with {@code this}. The result is empty for a value that only locals
     * hold.
     */
    public Optional<ValuePath> of(Map<String, @Nullable Object> locals, List<String> steps) {
        Object variable = locals.get(steps.get(0));
        for (int end = 1; end < steps.size(); end++) {
            ObjectPreview.Reached holder = ObjectPreview.follow(variable, steps.subList(1, end));
            List<String> rest = steps.subList(holder.steps() + 1, steps.size());
            Optional<ValuePath> path = Optional.ofNullable(holder.object())
                    .flatMap(routes)
                    .flatMap(this::locate)
                    .map(at -> pathTo(at, rest));
            if (path.flatMap(scope::tryRead).isPresent()) {
                return path;
            }
        }
        return Optional.empty();
    }

    private Optional<ObjectLocation> locate(HeapPaths.Route route) {
        return Roots.scriptOf(route.root())
                .map(script -> new Address.OfPart(script.entity(), script.key()))
                .or(() -> Roots.classOf(route.root()).map(Address.OfPart::ofStatics))
                .flatMap(owner -> ObjectLocation.of(
                        scope.editable().world().objects(), scope.schema().classes(), owner, route.steps()))
                .filter(at -> at.rest().isEmpty());
    }

    /** A preview shows a map's keys like an object's fields, and a path tells the two apart. */
    private ValuePath pathTo(ObjectLocation holder, List<String> steps) {
        ValuePath path = scope.pathTo(holder);
        for (String step : steps) {
            ValuePath asKey = path.then(HeapNode.keyStep(step));
            path = scope.tryRead(path.then(step)).isEmpty()
                            && scope.tryRead(asKey).isPresent()
                    ? asKey
                    : path.then(step);
        }
        return path;
    }
}
