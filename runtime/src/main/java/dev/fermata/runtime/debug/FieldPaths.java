package dev.fermata.runtime.debug;

import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapValues;
import java.util.List;
import java.util.stream.Stream;

/** Follows paths to the fields that the {@link Schema} describes, which are those of components and of scripts in a scene. */
record FieldPaths(Scope scope) {
    /** A resolved path: a field, and the steps into that field's value. */
    record Target(EntityNode entity, Address.OfField address, Schema.Slot slot, List<String> inner) {
        Value whole(World world) {
            Value stored = address.read(world);
            Value value = stored != null ? stored : slot.initial();
            if (value == null) {
                throw new BadValue(
                        "it is at its default, which isn't known until the scripts may run; press Play or trust the project");
            }
            return value;
        }
    }

    Scope.TypedValue read(ValuePath path) {
        if (path.members().size() == 1) {
            EntityNode entity = scope.entity(path);
            String part = path.members().get(0);
            if (!entity.isRoot() && scope.schema().parts(entity).contains(part)) {
                return new Scope.TypedValue(readPart(entity, part), new AnyType(true));
            }
        }
        Target target = target(path);
        try {
            return ValueMembers.read(
                    new Scope.TypedValue(
                            target.whole(world()), target.slot().type().type()),
                    target.inner());
        } catch (BadValue missing) {
            throw new BadInput(path + ": " + missing.reason());
        }
    }

    Target target(ValuePath path) {
        EntityNode entity = scope.entity(path);
        List<String> parts = scope.schema().parts(entity);
        // The first part's fields are named directly after the entity, as they are in a file.
        List<String> members = parts.contains(path.members().get(0))
                ? path.members()
                : Stream.concat(Stream.of(parts.get(0)), path.members().stream())
                        .toList();
        List<String> names = scope.fields(entity, members.get(0)).stream()
                .map(Schema.Slot::name)
                .toList();
        if (members.size() < 2) {
            throw new BadInput(path + " needs a field: " + String.join(", ", names));
        }
        String name = members.get(1);
        boolean scriptMode = name.equals("pauseMode") && !names.contains(name);
        Address.OfField address = new Address.OfPart(entity.id(), members.get(0))
                .field(scriptMode ? Address.OfField.SCRIPT_PAUSE_MODE : name);
        Schema.Slot slot = scope.schema()
                .slot(entity, address)
                .orElseThrow(() -> members == path.members()
                        ? missingField(path, entity, names)
                        : new BadInput(
                                path.entity() + " has no " + name + Suggestions.hint(name, scope.members(entity))));
        return new Target(entity, address, slot, members.subList(2, members.size()));
    }

    private BadInput missingField(ValuePath path, EntityNode entity, List<String> names) {
        String part = path.entity() + "." + path.members().get(0);
        String name = path.members().get(1);
        boolean comesLater = entity.scripts()
                .find(path.members().get(0))
                .flatMap(entry -> scope.schema().classes().find(entry.className()))
                .filter(type -> type.hasState(name))
                .isPresent();
        return new BadInput(
                comesLater
                        ? part + "." + name + " is an object, which exists only from the script's first frame in a play"
                        : part + " has no field " + name + Suggestions.hint(name, names));
    }

    private Fields readPart(EntityNode entity, String part) {
        Fields all = Fields.EMPTY;
        for (Schema.Slot slot : scope.fields(entity, part)) {
            Value stored =
                    new Address.OfPart(entity.id(), part).field(slot.name()).read(world());
            all = all.with(slot.name(), stored != null ? stored : slot.initial());
        }
        String root = new Address.OfPart(entity.id(), part).heapRoot();
        for (HeapNode.Member member : HeapNode.root(world().objects(), root).stream()
                .flatMap(HeapNode::members)
                .toList()) {
            all = all.get(member.step()) != null ? all : all.with(member.step(), HeapValues.preview(member.node()));
        }
        return all;
    }

    private World world() {
        return scope.editable().world();
    }
}
