package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.ui.SearchableMenu;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.PauseMode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;

/** Chooses from a list: an enum's constant, an entity, or a file of the project. The last two can be dropped on it. */
final class ChoiceEditor implements ValueEditor {
    private final Region control;
    private final Consumer<String> showText;
    private final Function<Value, String> names;

    private ChoiceEditor(Region control, Consumer<String> showText, Function<Value, String> names) {
        this.control = Widgets.styled(control, "choice");
        this.showText = showText;
        this.names = names;
        control.setPrefWidth(0);
    }

    static ChoiceEditor ofEnum(EnumType type, ValueBinding binding) {
        MenuButton menu = Widgets.menuButton(
                "",
                () -> type.names().stream()
                        .map(name -> Widgets.item(nameOf(type, name), () -> binding.set(Value.of(name))))
                        .toList());
        return new ChoiceEditor(menu, menu::setText, value -> nameOf(type, JsonWriter.plain(value)));
    }

    static ChoiceEditor ofEntities(
            ReferenceType type, ValueBinding binding, ReferenceChoices choices, DragAndDrop dragged) {
        SearchableMenu menu = new SearchableMenu("", () -> choices.entities(type, binding));
        menu.addEventFilter(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> dragged.entities().stream()
                        .filter(entity -> choices.fits(type, entity))
                        .findFirst()
                        .ifPresent(entity -> binding.set(new Value.Ref(entity.id()))));
        return new ChoiceEditor(menu, menu::setPromptText, choices::entityName);
    }

    static ChoiceEditor ofFiles(Hint.Asset kind, ValueBinding binding, ReferenceChoices choices, DragAndDrop dragged) {
        SearchableMenu menu = new SearchableMenu("", () -> choices.files(kind, binding));
        menu.addEventFilter(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> dragged.asset()
                        .filter(asset -> ReferenceChoices.fits(kind, asset))
                        .ifPresent(asset -> binding.set(Value.of(asset.path()))));
        return new ChoiceEditor(menu, menu::setPromptText, value -> choices.fileName(kind, value));
    }

    @Override
    public Region node() {
        return control;
    }

    @Override
    public void show(List<Value> values) {
        showText.accept(ValueEditor.shared(values).map(names).orElse(ValueEditor.placeholder(values)));
    }

    private static String nameOf(EnumType type, String constant) {
        return type.type() == PauseMode.class ? PauseChoices.describe(constant) : Texts.sentenceCase(constant);
    }
}
