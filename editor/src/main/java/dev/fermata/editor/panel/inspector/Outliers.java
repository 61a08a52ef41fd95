package dev.fermata.editor.panel.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks past the entities that the inspector reads for one with another value, so that a large selection shows as mixed too. */
final class Outliers {
    /** A field that is the same in all entities so far, with the quick test of whether it may differ in another. */
    private record Search(InspectedField field, Predicate<Object> mayDiffer) {}

    private Outliers() {}

    /** The fields must be of this part. It takes one pass over the entities, and most need only one comparison. */
    static void find(InspectedEntities inspected, String part, Collection<InspectedField> fields) {
        fields.forEach(field -> field.setOutlier(Optional.empty()));
        if (inspected.entities().size() == inspected.sample().size()) {
            return;
        }
        ComponentType<?> component = ComponentRegistry.named(part).orElse(null);
        boolean running = inspected.editable().world().scriptState().isPresent();
        // Entities for which this is equal have the same values. A running script has its own, whatever its entry says.
        Function<EntityNode, @Nullable Object> source = component != null
                ? entity -> entity.get(component)
                : entity -> entity.scripts()
                        .find(part)
                        .<Object>map(entry -> running ? entity : entry)
                        .orElse(null);
        Object first = component == null
                ? requireNonNullElse(source.apply(inspected.first()), inspected.first())
                : inspected.first().getOrInitial(component);
        List<Search> open = fields.stream()
                .filter(field -> ValueEditor.shared(field.values()).isPresent())
                .map(field -> new Search(field, component == null ? any -> true : differing(component, field, first)))
                .collect(Collectors.toCollection(ArrayList::new));
        for (Iterator<EntityNode> entities = inspected.entities().iterator(); entities.hasNext() && !open.isEmpty(); ) {
            EntityNode entity = entities.next();
            Object own = source.apply(entity);
            if (own == null || own.equals(first)) {
                continue;
            }
            for (int i = open.size() - 1; i >= 0; i--) {
                Search search = open.get(i);
                if (search.mayDiffer().test(own) && search.field().differsFromFirst(entity)) {
                    open.remove(i).field().setOutlier(Optional.of(entity));
                }
            }
        }
    }

    /** Compares one field of two components without turning them into values. */
    private static Predicate<Object> differing(ComponentType<?> type, InspectedField field, Object first) {
        Field member = type.description().members().stream()
                .filter(each -> each.getName().equals(field.slot().name()))
                .findFirst()
                .orElseThrow();
        Object wanted = read(member, first);
        return component -> !wanted.equals(read(member, component));
    }

    private static Object read(Field member, Object component) {
        try {
            return member.get(component);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("a component's fields are accessible", impossible);
        }
    }
}
