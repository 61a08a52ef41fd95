package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.SearchableMenu;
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
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;

/** One of a list of values: an enum's constant, a file of the project, or an entity. */
final class ChoiceEditor implements ValueEditor {
    private final Region button;
    private final Consumer<String> showText;
    private final Function<Value, String> names;

    private ChoiceEditor(Function<Value, String> names, Region button, Consumer<String> showText) {
        this.names = names;
        this.button = Widgets.styled(button, "choice");
        this.showText = showText;
        button.setPrefWidth(0);
    }

    private static ChoiceEditor searchable(Function<Value, String> names, Supplier<List<MenuEntry>> entries) {
        SearchableMenu menu = new SearchableMenu("", entries);
        return new ChoiceEditor(names, menu, menu::setPromptText);
    }

    static ChoiceEditor of(FieldType field, ValueBinding binding, Session session) {
        ValueType type = field.type().core();
        if (type instanceof EnumType constants) {
            Function<Value, String> names = value -> Widgets.words(JsonWriter.plain(value));
            MenuButton menu = Widgets.menuButton(
                    "", () -> Widgets.items(items(constants.names().stream().map(Value::of), names, binding)));
            return new ChoiceEditor(names, menu, menu::setText);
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
        ChoiceEditor editor = searchable(names, () -> {
            Stream<Value> refs = session.stage().world().root().subtree().stream()
                    .skip(1)
                    .filter(fits)
                    .map(node -> new Value.Ref(node.id()));
            return items(Stream.concat(Stream.of(Value.NONE), refs), names, binding);
        });
        editor.button.addEventFilter(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> session.draggedEntities().stream()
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
        ChoiceEditor editor = searchable(names, () -> {
            Stream<String> paths = session.assets().all().stream()
                    .filter(asset -> asset.kind() == kind && !asset.isCell())
                    .map(Asset::path);
            List<MenuEntry> items = new ArrayList<>(items(
                    Stream.concat(Stream.of(""), paths).map(Value::of),
                    value -> value.equals(Value.of("")) ? "None" : JsonWriter.plain(value),
                    binding));
            if (kind == Asset.Kind.IMAGE) {
                items.add(new MenuEntry(
                        "From a file…",
                        () -> session.attempt(() -> session.context()
                                .importer()
                                .chooseImages(false)
                                .forEach(image -> binding.set(Value.of(image.path()))))));
            }
            return items;
        });
        editor.button.addEventFilter(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> session.dragged()
                        .filter(asset -> asset.kind() == kind)
                        .ifPresent(asset -> binding.set(Value.of(asset.path()))));
        return editor;
    }

    private static List<MenuEntry> items(Stream<Value> values, Function<Value, String> names, ValueBinding binding) {
        return values.map(value -> new MenuEntry(names.apply(value), () -> binding.set(value)))
                .toList();
    }

    @Override
    public Region node() {
        return button;
    }

    @Override
    public void show(List<Value> values) {
        showText.accept(ValueEditor.shared(values).map(names).orElse(ValueEditor.absence(values)));
    }
}
