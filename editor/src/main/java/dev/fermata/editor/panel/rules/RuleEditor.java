package dev.fermata.editor.panel.rules;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RulePattern;
import dev.fermata.runtime.rules.TileBlock;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows a rule layer's values above its rules, and beside those the chosen rule's pattern, tiles and settings. */
final class RuleEditor extends VBox {
    private static final double CHOICE = 24;

    /** Room for the pattern under the row of its sizes, in pixels. */
    private static final double LEAST_HEIGHT = PatternPad.SIDE + 28;

    private final RulesModel model;
    private final RuleTilesModel tiles;
    private final RulePainter painter;
    private final RuleForms forms;
    private final Reporter reporter;
    private final Label title = Widgets.label("", "section-title");
    private final FlowPane values = new FlowPane(4, 4);
    private final HBox choices = Widgets.styled(new HBox(), "cells");
    private final HBox sizes = Widgets.styled(new HBox(), "cells");
    private final RuleList list;
    private final PatternPad pattern;
    private final RuleOptions options;
    private final HBox ofRule;
    private final HBox needsRule;

    RuleEditor(RulePainter painter, RuleForms forms, TilePalette palette, Actions actions, Reporter reporter) {
        this.painter = painter;
        this.forms = forms;
        this.reporter = reporter;
        model = painter.model();
        tiles = painter.tiles();
        list = new RuleList(model, painter, reporter);
        pattern = new PatternPad(model, painter, reporter);
        options = new RuleOptions(model, reporter);
        needsRule = new HBox(
                button(MaterialDesignC.CONTENT_COPY, "Duplicate the rule", model::duplicate),
                button(MaterialDesignA.ARROW_UP, "Try the rule earlier, and draw it in front", () -> model.move(-1)),
                button(MaterialDesignA.ARROW_DOWN, "Try the rule later", () -> model.move(1)),
                button(MaterialDesignD.DELETE_OUTLINE, "Delete the rule", model::remove));
        Button add = button(MaterialDesignP.PLUS, "Add a rule", model::add);
        add.setId("add-rule");
        VBox rules =
                new VBox(4, new HBox(actions.button(RuleActions.WALL_WIZARD), add, needsRule), Widgets.growing(list));
        rules.setMinWidth(170);
        rules.setPrefWidth(190);
        ScrollPane settings = new ScrollPane(options);
        settings.setFitToWidth(true);
        settings.setMinWidth(200);
        settings.setPrefWidth(200);
        ofRule = Widgets.growing(new HBox(10, patternColumn(), tilesColumn(palette), settings));
        title.setMinWidth(USE_PREF_SIZE);
        HBox top = Widgets.styled(
                new HBox(
                        title,
                        Widgets.growing(values),
                        actions.button(RuleActions.SHOW_VALUES),
                        actions.button(RuleActions.NEW_LAYER)),
                "cells");
        HBox columns = new HBox(10, rules, ofRule);
        columns.setMinHeight(LEAST_HEIGHT);
        getChildren().addAll(top, Widgets.growing(Widgets.scrollingWhenCramped(columns)));
        setSpacing(6);
        setMinSize(0, 0);
    }

    void refresh() {
        int focusedValue = values.getChildren().indexOf(Focus.ownerAround(this));
        title.setText(model.layer().map(EntityNode::label).orElse(""));
        values.getChildren().setAll(model.values().stream().map(this::valueChip).toList());
        Button newValue = button(MaterialDesignP.PLUS, "Add a value…", () -> forms.editValue(Optional.empty()));
        newValue.setId("add-value");
        values.getChildren()
                .addAll(chip(RulesModel.ANY_VALUE, "any value", "In a pattern, stands for every value"), newValue);
        // The chips are new, and the keyboard must be able to go on from the one that it pressed.
        if (focusedValue >= 0 && focusedValue < values.getChildren().size()) {
            values.getChildren().get(focusedValue).requestFocus();
        }
        list.update();
        needsRule.setDisable(model.rule().isEmpty());
        ofRule.setVisible(model.rule().isPresent());
        pattern.repaint();
        options.refresh();
        int size = model.rule().map(rule -> rule.pattern().size()).orElse(0);
        for (int i = 0; i < sizes.getChildren().size(); i++) {
            Widgets.setHighlighted(sizes.getChildren().get(i), 2 * i + 1 == size);
        }
        List<TileBlock> blocks = model.rule().map(Rule::blocks).orElse(List.of());
        choices.getChildren()
                .setAll(IntStream.range(0, blocks.size())
                        .mapToObj(i -> choice(blocks.get(i), i))
                        .toList());
    }

    private VBox patternColumn() {
        for (int side = 1; side <= RulePattern.LARGEST; side += 2) {
            int size = side;
            sizes.getChildren()
                    .add(Widgets.styled(
                            Widgets.textButton(
                                    "" + size,
                                    "A pattern of " + size + " by " + size,
                                    () -> reporter.attempt(() -> new PatternModel(model).resize(size))),
                            "chip"));
        }
        Label help = Widgets.hint("Click: is, is not, anything. Shift adds a value.");
        help.setPrefWidth(PatternPad.SIDE);
        return new VBox(6, sizes, pattern, help);
    }

    private VBox tilesColumn(TilePalette palette) {
        palette.setId("rule-palette");
        ScrollPane chosen = Widgets.growing(new ScrollPane(choices));
        chosen.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        chosen.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        chosen.setMinSize(0, CHOICE + 4);
        chosen.setPrefSize(0, CHOICE + 4);
        HBox top = Widgets.styled(
                new HBox(
                        toggle("Block", "Place dragged tiles together, and not one of them at random", tiles.asBlock),
                        toggle("Add", "Add to the rule's tiles, and don't replace them", tiles.adding),
                        chosen),
                "cells");
        VBox column = Widgets.growing(new VBox(4, top, Widgets.growing(palette)));
        column.setMinWidth(120);
        return column;
    }

    private static CheckBox toggle(String text, String hint, BooleanProperty setting) {
        CheckBox box = Focus.byTabOnly(new CheckBox(text));
        box.selectedProperty().bindBidirectional(setting);
        box.setMinWidth(USE_PREF_SIZE);
        Widgets.setTooltip(box, hint);
        return box;
    }

    private Button choice(TileBlock block, int place) {
        Canvas picture = new Canvas(CHOICE, CHOICE);
        painter.block(picture.getGraphicsContext2D(), block, new Rect(0, 0, CHOICE, CHOICE));
        Button button = Widgets.textButton(
                "",
                "Remove " + block.text() + " from the rule",
                () -> reporter.attempt(() -> tiles.removeChoice(place)));
        button.setGraphic(picture);
        return Widgets.styled(button, "rule-choice");
    }

    private Button valueChip(NamedValue value) {
        Button chip = chip(
                value.id(),
                value.name(),
                "Paint this value, and use it in patterns. A right click changes or deletes it.");
        chip.setOnContextMenuRequested(event -> Widgets.popUp(
                List.of(
                        Widgets.item("Name, collision and colour…", () -> forms.editValue(Optional.of(value))),
                        Widgets.item("Delete…", () -> forms.deleteValue(value, reporter))),
                chip,
                event));
        return chip;
    }

    private Button chip(int value, String name, String hint) {
        Button chip = Widgets.styled(Widgets.textButton(name, hint, () -> model.choosePen(value)), "chip");
        chip.setId("value-" + value);
        chip.setMnemonicParsing(false);
        chip.setGraphic(painter.swatch(value, 10));
        Widgets.setHighlighted(chip, model.pen() == value);
        return chip;
    }

    private Button button(Ikon icon, String hint, Runnable action) {
        return Widgets.iconButton(icon, hint, () -> reporter.attempt(action));
    }
}
