package dev.fermata.runtime.motion;

import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.script.LiveField;
import dev.fermata.runtime.script.ScriptLookup;
import dev.fermata.runtime.transform.ScreenFade;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.ColorType;
import dev.fermata.runtime.value.Colors;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A number or a colour in a component or a script, which may lie inside a record there. */
final class TweenTarget {
    private final FieldType leaf;
    private final List<String> steps;
    private final Value whole;

    /** Checks a new whole value, and returns the work of storing it. */
    private final Function<Value, Runnable> writer;

    /** The steps lead from the whole value, which has this type, to the target. */
    private TweenTarget(FieldType outer, List<String> steps, Value whole, Function<Value, Runnable> writer) {
        FieldType field = outer;
        for (String step : steps) {
            List<FieldType> members = field.type().core() instanceof RecordType record ? record.fields() : List.of();
            String owner = field.name();
            field = members.stream()
                    .filter(member -> member.name().equals(step))
                    .findFirst()
                    .orElseThrow(() -> noField(
                            owner, step, members.stream().map(FieldType::name).toList()));
        }
        leaf = field;
        this.steps = steps;
        this.whole = whole;
        this.writer = writer;
    }

    /** Throws a {@link BadValue} that says why the entity has no such field. */
    static TweenTarget find(World world, EntityNode entity, String path, ScriptLookup scripts) {
        List<String> steps = List.of(path.split("\\.", -1));
        String part = steps.get(0);
        Optional<ComponentType<?>> component = ComponentRegistry.named(part).filter(type -> isOn(entity, type));
        if (component.isPresent()) {
            ComponentType<?> type = component.get();
            return new TweenTarget(
                    FieldType.of(part, type.description()),
                    steps.subList(1, steps.size()),
                    type.toValue(entity.getOrInitial(type)),
                    value -> {
                        Record changed = type.fromValue(value);
                        return () -> world.put(entity, type, changed);
                    });
        }
        Map<String, LiveField> fields = scripts.fieldsOf(entity, part, MotionSystem.NAME)
                .orElseThrow(() -> new BadValue((entity.isRoot()
                                ? "there is no system \"" + part + "\""
                                : "it has no component or running script \"" + part + "\"")
                        + hint(entity, part, scripts)));
        String name = steps.size() > 1 ? steps.get(1) : "";
        LiveField field = fields.get(name);
        if (field == null) {
            throw noField(part, name, List.copyOf(fields.keySet()));
        }
        if (hasReference(field.type().type())) {
            throw new BadValue(name + " refers to an entity, a script or a timer");
        }
        return new TweenTarget(
                field.type(), steps.subList(2, steps.size()), field.read(), value -> () -> field.write(value));
    }

    private static boolean isOn(EntityNode entity, ComponentType<?> type) {
        return entity.isRoot()
                ? type == ScreenFade.TYPE
                : entity.has(type) && (type.isAddable() || type == Components.TRANSFORM);
    }

    /** The usual mistake is to name a field without its component or script. */
    private static String hint(EntityNode entity, String wrong, ScriptLookup scripts) {
        if (wrong.equals("position") && !entity.isRoot()) {
            return "; did you mean " + Components.TRANSFORM.key() + "?";
        }
        Map<String, Collection<String>> parts = new LinkedHashMap<>();
        ComponentRegistry.editable().stream()
                .filter(type -> isOn(entity, type))
                .forEach(type -> parts.put(type.key(), type.defaults().names()));
        scripts.namesOn(entity)
                .forEach(name -> scripts.fieldsOf(entity, name, MotionSystem.NAME)
                        .ifPresent(fields -> parts.put(name, fields.keySet())));
        List<String> paths = parts.entrySet().stream()
                .flatMap(part -> part.getValue().stream()
                        .filter(field -> field.matches(Pattern.quote(wrong) + "[XY]?"))
                        .map(field -> part.getKey() + "." + field))
                .toList();
        return paths.isEmpty()
                ? Suggestions.hint(wrong, parts.keySet())
                : "; did you mean " + String.join(" or ", paths) + "?";
    }

    /** The number, or a colour as its packed channels. */
    double read(boolean color) {
        Value value = whole;
        for (String step : steps) {
            value = AnyType.fieldsOf(value).getOr(step, Value.NONE);
        }
        if (!(color ? leaf.type().core() instanceof ColorType : leaf.type().core() instanceof NumberType)) {
            throw new BadValue(leaf.name() + " is not a " + (color ? "colour" : "number"));
        }
        return color ? Colors.toRgba(ColorType.of(value)) : NumberType.of(value);
    }

    /** Throws a {@link BadValue} if the field doesn't take this number. */
    void check(double number) {
        Runnable unused = writer.apply(with(whole, steps, leaf.accept(Value.of(rounded(number)))));
    }

    /** An easing that overshoots is held to the field's range. */
    void write(double number, boolean color) {
        Value value = color
                ? Value.of(Colors.ofRgba((int) number).toString())
                : Value.of(rounded(
                        Math.max(leaf.hint().min(), Math.min(number, leaf.hint().max()))));
        Value changed = with(whole, steps, value);
        if (!changed.equals(whole)) {
            writer.apply(changed).run();
        }
    }

    private double rounded(double number) {
        return leaf.type().core() instanceof NumberType type && type.isWhole() ? Math.rint(number) : number;
    }

    private static Value with(Value whole, List<String> steps, Value value) {
        if (steps.isEmpty()) {
            return value;
        }
        Fields fields = AnyType.fieldsOf(whole);
        return fields.with(
                steps.get(0), with(fields.getOr(steps.get(0), Value.NONE), steps.subList(1, steps.size()), value));
    }

    /** A record that is written anew would lose what it refers to. */
    private static boolean hasReference(ValueType type) {
        return type.core() instanceof RecordType record
                && record.fields().stream().anyMatch(field -> field.type().core() instanceof ReferenceType);
    }

    private static BadValue noField(String owner, String name, List<String> names) {
        return new BadValue(owner + " has no field \"" + name + "\"" + Suggestions.hint(name, names));
    }
}
