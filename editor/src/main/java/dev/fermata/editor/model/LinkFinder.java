package dev.fermata.editor.model;

import dev.fermata.api.Entity;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Finds the links that start at entities, with the values that their scripts have now. Use a new one after a reload. */
public final class LinkFinder {
    private static final ValueType ANY = new AnyType(false);

    /** A value somewhere in a field, and how to put another in its place. */
    private record Place(String name, ValueType type, Value value, UnaryOperator<Value> whole) {
        Place inside(String innerName, ValueType innerType, Value inner, UnaryOperator<Value> replace) {
            return new Place(innerName, innerType, inner, next -> whole.apply(replace.apply(next)));
        }
    }

    private final World world;
    private final Schema schema;
    private final List<ComponentType<?>> components;

    /** By a component's key or a script's class. Most have none, so most entities cost little. */
    private final Map<String, List<FieldType>> linkFields = new HashMap<>();

    public LinkFinder(World world, Schema schema) {
        this.world = world;
        this.schema = schema;
        components = ComponentRegistry.editable().stream()
                .filter(type -> canLink(type.description(), new HashSet<>()))
                .toList();
    }

    public List<EntityLink> from(List<EntityNode> entities) {
        List<EntityLink> links = new ArrayList<>();
        for (EntityNode entity : entities) {
            Fields properties = entity.info().properties();
            if (!properties.isEmpty()) {
                Address.OfField address = new Address.OfPart(entity.id(), Components.INFO).field("properties");
                collect(entity, address, new Place("", ANY, properties, UnaryOperator.identity()), links);
            }
            for (ComponentType<?> type : components) {
                if (entity.has(type)) {
                    collect(entity, type.key(), type.key(), links);
                }
            }
            entity.scripts().entries().forEach(entry -> collect(entity, entry.key(), entry.className(), links));
        }
        return links;
    }

    private void collect(EntityNode entity, String part, String kind, List<EntityLink> links) {
        List<FieldType> fields = linkFields.computeIfAbsent(
                kind,
                unused -> schema.slots(entity, part).stream()
                        .filter(slot -> slot.saved() && canLink(slot.type().type(), new HashSet<>()))
                        .map(Schema.Slot::type)
                        .toList());
        for (FieldType field : fields) {
            Address.OfField address = new Address.OfPart(entity.id(), part).field(field.name());
            Value stored = address.read(world);
            if (stored != null) {
                Value value = field.withExplicitReferences(stored);
                collect(entity, address, new Place(field.name(), field.type(), value, field::accept), links);
            }
        }
    }

    private void collect(EntityNode source, Address.OfField field, Place place, List<EntityLink> links) {
        ValueType type = place.type().core();
        Value value = type instanceof ReferenceType && place.value() instanceof Fields keyed
                ? keyed.getOr(ReferenceType.ENTITY, Value.NONE)
                : place.value();
        if (value instanceof Value.Ref reference) {
            EntityNode target = world.find(reference.id());
            if (target != null && !target.isRoot()) {
                ReferenceType wanted = type instanceof ReferenceType own ? own : new ReferenceType(Entity.class);
                links.add(new EntityLink(source, target, place.name(), wanted, field, place.whole()));
            }
        } else if (value instanceof Fields members) {
            members.forEach((name, member) -> {
                if (mayHoldReference(member)) {
                    ValueType inner = type instanceof RecordType record
                            ? record.field(name).map(FieldType::type).orElse(ANY)
                            : ANY;
                    collect(source, field, place.inside(name, inner, member, next -> members.with(name, next)), links);
                }
            });
        } else if (value instanceof Value.Items list) {
            for (int i = 0; i < list.items().size(); i++) {
                int index = i;
                Value item = list.items().get(i);
                if (mayHoldReference(item)) {
                    ValueType inner = type instanceof ListType items ? items.item() : ANY;
                    collect(
                            source,
                            field,
                            place.inside(place.name(), inner, item, next -> with(list, index, next)),
                            links);
                }
            }
        }
    }

    private static boolean mayHoldReference(Value value) {
        return value instanceof Value.Ref || value instanceof Fields || value instanceof Value.Items;
    }

    private static Value with(Value.Items list, int index, Value item) {
        List<Value> items = new ArrayList<>(list.items());
        items.set(index, item);
        return new Value.Items(items);
    }

    /** The set holds the records that have been seen, since they may hold each other. */
    private static boolean canLink(ValueType declared, Set<RecordType> seen) {
        ValueType type = declared.core();
        if (type instanceof ReferenceType reference) {
            return reference.namesEntity();
        }
        return !(type instanceof RecordType record && !seen.add(record))
                && type.inner().anyMatch(inner -> canLink(inner, seen));
    }
}
