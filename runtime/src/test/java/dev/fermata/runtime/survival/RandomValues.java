package dev.fermata.runtime.survival;

import dev.fermata.api.Hint;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.BoolType;
import dev.fermata.runtime.value.ColorType;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Makes values from the descriptions of their types, so it fits any component, script or file. Some values don't fit. */
final class RandomValues {
    static final List<Double> NUMBERS = List.of(0.0, 1.0, -1.0, 2.0, 0.5, 16.0, -40.0, 90.0, 250.0, 1e-9, 1e9, -1e300);

    private static final List<String> COLORS = List.of("#f008", "#00ff00", "#0000");
    private static final List<String> TEXTS = List.of("", "a", "Hero", "two\nlines é 🎮", "? 1 ?", "1 2h", "0,0");
    private static final List<String> NAMES = List.of("", "default", "player", "jump", "fire", "music");
    private static final List<Value> MISFITS =
            List.of(Value.NONE, Value.of(true), Value.of("?"), Value.of(-3), Value.Items.EMPTY, Fields.EMPTY);
    private static final Map<Hint.Asset, String> ENDINGS = Map.of(
            Hint.Asset.IMAGE, ".png",
            Hint.Asset.PREFAB, Project.PREFAB_ENDING,
            Hint.Asset.SOUND, ".ogg",
            Hint.Asset.SCENE, Project.SCENE_ENDING,
            Hint.Asset.TILESET, Tileset.ENDING,
            Hint.Asset.RULES, RuleSet.ENDING);

    /** Types may contain themselves. */
    private static final int DEEPEST = 5;

    private final Workbench bench;
    private final RandomGenerator random;

    RandomValues(Workbench bench, RandomGenerator random) {
        this.bench = bench;
        this.random = random;
    }

    /** Changes one place in the value, or replaces it. */
    Value vary(FieldType field, Value old) {
        return random.nextInt(20) == 0 ? pick(MISFITS) : vary(field.type().core(), field.hint(), old, 0);
    }

    /** The project's files with this ending. */
    List<String> files(String ending) {
        Project project = bench.project();
        return Folders.files(project.root()).stream()
                .map(project::relative)
                .filter(file -> file.endsWith(ending))
                .sorted()
                .toList();
    }

    private Value vary(ValueType type, Hint hint, Value old, int depth) {
        if (depth > DEEPEST) {
            return old;
        } else if (type instanceof NumberType number) {
            return number(number, hint);
        } else if (type instanceof BoolType) {
            return Value.of(!old.equals(Value.of(true)));
        } else if (type instanceof ColorType) {
            return Value.of(pick(COLORS));
        } else if (type instanceof EnumType choices) {
            return Value.of(pick(choices.names()));
        } else if (type instanceof TextType) {
            return Value.of(text(hint));
        } else if (type instanceof ReferenceType) {
            return new Value.Ref(entity());
        } else if (type instanceof ListType list) {
            return list(list.item().core(), hint, old, depth + 1);
        } else if (type instanceof RecordType record && !record.fields().isEmpty()) {
            Fields fields = old instanceof Fields given ? given : record.blank();
            FieldType field = pick(record.fields());
            Value inner = fields.getOr(field.name(), field.type().blank());
            return fields.with(field.name(), vary(field.type().core(), field.hint(), inner, depth + 1));
        }
        return random.nextBoolean() ? type.blank() : pick(MISFITS);
    }

    private Value number(NumberType type, Hint hint) {
        double number = random.nextInt(3) == 0 ? random.nextDouble(-100, 100) : pick(NUMBERS);
        if (random.nextInt(8) > 0) {
            number = Math.max(hint.min(), Math.min(hint.max(), number));
            number = type.isWhole() ? Math.rint(number) : number;
        }
        return Value.of(number);
    }

    private String text(Hint hint) {
        if (hint.entity()) {
            return entity();
        } else if (hint.asset() != Hint.Asset.NONE) {
            List<String> files = files(random.nextInt(8) == 0 ? "" : ENDINGS.getOrDefault(hint.asset(), ""));
            return files.isEmpty() || random.nextInt(10) == 0 ? pick(List.of("", "missing")) : pick(files);
        }
        return pick(hint.names() == Hint.Name.NONE ? TEXTS : NAMES);
    }

    private Value list(ValueType item, Hint hint, Value old, int depth) {
        List<Value> items = new ArrayList<>(old instanceof Value.Items given ? given.items() : List.of());
        int choice = items.isEmpty() ? 0 : random.nextInt(5);
        if (choice == 0) {
            for (int i = random.nextInt(4); i >= 0; i--) {
                items.add(vary(item, hint, vary(item, hint, item.blank(), depth), depth));
            }
        } else if (choice == 1) {
            items.add(random.nextInt(items.size()), pick(items));
        } else if (choice == 2) {
            items.remove(random.nextInt(items.size()));
        } else {
            int index = random.nextInt(items.size());
            items.set(index, vary(item, hint, items.get(index), depth));
        }
        return new Value.Items(items);
    }

    private String entity() {
        List<EntityNode> all = bench.editable().world().entities();
        return all.isEmpty() ? "gone" : pick(all).id();
    }

    private <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
