package dev.fermata.editor.panel.rules;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.TileBlock;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** The rules in their order, each with a small picture of its pattern and its tile. */
final class RuleList extends ListView<Rule> {
    private static final double PICTURE = 27;

    private final RulesModel model;
    private boolean refreshing;

    RuleList(RulesModel model, RulePainter painter, Reporter reporter) {
        this.model = model;
        setId("rule-list");
        setAccessibleText("The rules, in the order in which they are tried");
        setFixedCellSize(PICTURE + 6);
        setPlaceholder(Widgets.hint("Start with the wall wizard, or add a rule."));
        setCellFactory(list -> new Row(painter));
        getSelectionModel().selectedIndexProperty().subscribe((before, index) -> {
            if (!refreshing) {
                model.choose(index.intValue());
            }
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                reporter.attempt(model::remove);
                event.consume();
            }
        });
    }

    void update() {
        refreshing = true;
        boolean moved = getSelectionModel().getSelectedIndex() != model.index();
        if (!getItems().equals(model.rules())) {
            getItems().setAll(model.rules());
        }
        getSelectionModel().select(model.index());
        if (moved) {
            scrollTo(Math.max(0, model.index() - 2));
        }
        refresh();
        refreshing = false;
    }

    private static String describe(Rule rule) {
        return Stream.of(
                        rule.enabled() ? "" : "off",
                        rule.tiles().isEmpty() ? "no tiles yet" : "",
                        rule.chance() < 1 ? Math.round(100 * rule.chance()) + "%" : "",
                        rule.group())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static final class Row extends ListCell<Rule> {
        private final RulePainter painter;
        private final Canvas picture = new Canvas(2 * PICTURE + 8, PICTURE);

        Row(RulePainter painter) {
            this.painter = painter;
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Rule rule, boolean empty) {
            super.updateItem(rule, empty);
            setGraphic(rule == null ? null : picture);
            setText(rule == null ? null : describe(rule));
            if (rule != null) {
                GraphicsContext graphics = picture.getGraphicsContext2D();
                graphics.clearRect(0, 0, picture.getWidth(), PICTURE);
                picture.setOpacity(rule.enabled() ? 1 : 0.35);
                painter.pattern(graphics, rule.parsedPattern(), new Rect(0, 0, PICTURE, PICTURE));
                rule.tiles().stream()
                        .findFirst()
                        .map(TileBlock::parse)
                        .ifPresent(block -> painter.block(graphics, block, new Rect(PICTURE + 6, 0, PICTURE, PICTURE)));
            }
        }
    }
}
