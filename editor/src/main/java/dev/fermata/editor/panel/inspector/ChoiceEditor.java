package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Session;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;

/** One of a list of values: an enum's constant, a file of the project, or an entity. */
final class ChoiceEditor implements ValueEditor {
    /** More than this in a menu is no help; the hierarchy and the assets panel can search. */
    private static final int MOST_LISTED = 300;

    private final MenuButton button;
    private final Function<Value, String> names;

    private ChoiceEditor(Function<Value, String> names, Supplier<List<MenuItem>> items) {
        this.names = names;
        button = Widgets.styled(Widgets.menuButton("", items), "choice");
        button.setPrefWidth(0);
    }

    static ChoiceEditor of(FieldType field, ValueBinding binding, Session session) {
        ValueType type = field.type().core();
        if (type instanceof EnumType constants) {
            Function<Value, String> names = value -> Widgets.words(JsonWriter.plain(value));
            return new ChoiceEditor(
                    names, () -> items(constants.names().stream().map(Value::of), names, binding));
        }
        return type instanceof ReferenceType reference
                ? entity(reference, binding, session)
                : asset(field.hint().asset(), binding, session);
    }

    /** For a field that holds a script, only the entities that have one of its class are listed. */
    private static ChoiceEditor entity(ReferenceType type, ValueBinding binding, Session session) {
        Function<Value, String> names = value -> {
            if (!((value instanceof Fields fields ? fields.get("entity") : value) instanceof Value.Ref ref)) {
                return "None";
            }
            return Optional.ofNullable(session.stage().world().find(ref.id()))
                    .map(ChoiceEditor::nameOf)
                    .orElse("Missing: @" + ref.id());
        };
        Predicate<EntityNode> fits = node -> type.takesAnyEntity()
                || node.scripts().entries().stream()
                        .anyMatch(entry -> session.bench()
                                .schema()
                                .script(node, entry.key())
                                .filter(script -> script.isA(type.type()))
                                .isPresent());
        ChoiceEditor editor = new ChoiceEditor(names, () -> {
            Stream<Value> refs = session.stage().world().root().subtree().stream()
                    .skip(1)
                    .filter(fits)
                    .map(node -> new Value.Ref(node.id()));
            return items(Stream.concat(Stream.of(Value.NONE), refs), names, binding);
        });
        editor.button.setOnMouseDragReleased(event -> session.draggedEntities().stream()
                .filter(fits)
                .findFirst()
                .ifPresent(node -> binding.set(new Value.Ref(node.id()))));
        return editor;
    }

    private static String nameOf(EntityNode entity) {
        EntityNode parent = entity.parent();
        return (parent == null || parent.isRoot() ? "" : parent.label() + "/") + entity.label();
    }

    private static ChoiceEditor asset(Hint.Asset wanted, ValueBinding binding, Session session) {
        Asset.Kind kind = Asset.Kind.valueOf(wanted.name());
        Function<Value, String> names = value -> {
            if (!(value instanceof Value.Str path) || path.value().isEmpty()) {
                return "None";
            }
            boolean missing = kind == Asset.Kind.IMAGE
                    && session.bench().images().problem(path.value()).isPresent();
            return (missing ? "Missing: " : "")
                    + path.value().substring(path.value().lastIndexOf('/') + 1);
        };
        ChoiceEditor editor = new ChoiceEditor(names, () -> {
            Stream<String> paths = session.assets().all().stream()
                    .filter(asset -> asset.kind() == kind && !asset.isCell())
                    .map(Asset::path);
            List<MenuItem> items = new ArrayList<>(items(
                    Stream.concat(Stream.of(""), paths).map(Value::of),
                    value -> value.equals(Value.of("")) ? "None" : JsonWriter.plain(value),
                    binding));
            if (kind == Asset.Kind.IMAGE) {
                items.add(Widgets.item(
                        "From a file…",
                        () -> session.attempt(() -> new EntityPlacer(session)
                                .chooseImages(false)
                                .forEach(image -> binding.set(Value.of(image.path()))))));
            }
            return items;
        });
        editor.button.setOnMouseDragReleased(event -> session.dragged()
                .filter(asset -> asset.kind() == kind)
                .ifPresent(asset -> binding.set(Value.of(asset.path()))));
        return editor;
    }

    private static List<MenuItem> items(Stream<Value> values, Function<Value, String> names, ValueBinding binding) {
        return values.limit(MOST_LISTED)
                .map(value -> Widgets.item(names.apply(value), () -> binding.set(value)))
                .toList();
    }

    @Override
    public Region node() {
        return button;
    }

    @Override
    public void show(List<Value> values) {
        button.setText(ValueEditor.shared(values).map(names).orElse(ValueEditor.absence(values)));
    }
}
