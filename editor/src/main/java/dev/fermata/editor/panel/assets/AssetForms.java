package dev.fermata.editor.panel.assets;

import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FormValidation;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.assets.AssetEdits;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The questions that come before a change to the project's files.
 *
 * @param goTo shows the place of a use
 * @param trust lets the project's scripts run
 */
record AssetForms(
        AssetFilesModel model, AssetsModel tree, Dialogs dialogs, Path root, Consumer<Message> goTo, Runnable trust) {
    private static final double WIDTH = 560;
    private static final double ROW_HEIGHT = 22;
    private static final int MAX_ROWS = 8;
    private static final String TOP = "(the project's folder)";

    void createFolder() {
        String parent = tree.currentFolder();
        dialogs.askName(
                "New folder",
                "folder",
                Widgets.hint("In " + (parent.isEmpty() ? "the project's folder" : parent)),
                model::createFolder);
    }

    void rename() {
        String path = tree.selectedPaths().get(0);
        model.paths().checkChangeable(path);
        TextField name = Widgets.growing(new TextField(model.paths().stemOf(path)));
        name.setId("asset-name");
        FormValidation validation = new FormValidation();
        Supplier<Relocation> relocation =
                validation.add(name, typed -> model.paths().renaming(path, typed));
        HBox field = Widgets.styled(new HBox(name, new Label(model.paths().endingOf(path))), "cells");
        askToMove("Rename " + Relocation.nameOf(path), "Rename", List.of(path), List.of(field), validation, relocation);
    }

    void moveTo() {
        List<String> chosen = tree.selectedPaths();
        chosen.forEach(model.paths()::checkChangeable);
        TextField folder = new TextField(Relocation.folderOf(chosen.get(0)));
        folder.setId("asset-folder");
        folder.setPromptText(TOP);
        ListView<String> known = sized(
                new ListView<>(),
                Stream.concat(Stream.of(TOP), tree.folders().stream()).toList());
        known.getSelectionModel()
                .selectedItemProperty()
                .subscribe((before, picked) -> folder.setText(picked == null || picked.equals(TOP) ? "" : picked));
        FormValidation validation = new FormValidation();
        Supplier<Relocation> relocation =
                validation.add(folder, typed -> model.paths().moving(chosen, typed.replaceFirst("/$", "")));
        List<Node> fields = List.of(new Label("Choose a folder, or type a new one"), folder, known);
        askToMove("Move " + AssetEdits.describe(chosen), "Move", chosen, fields, validation, relocation);
    }

    /** It asks only if there is something to decide. */
    void drop(List<String> chosen, String folder) {
        Relocation relocation = model.paths().moving(chosen, folder);
        List<String> moving = List.copyOf(relocation.moves().keySet());
        if (moving.isEmpty() || (model.literalsNaming(moving).isEmpty() && !model.needsTrust())) {
            model.move(relocation, false);
        } else {
            String title = "Move " + AssetEdits.describe(moving) + " to "
                    + (folder.isEmpty() ? "the project's folder" : folder);
            askToMove(title, "Move", moving, List.of(), new FormValidation(), () -> relocation);
        }
    }

    void delete() {
        List<String> chosen = tree.selectedPaths();
        model.findUsesElsewhere(chosen, uses -> {
            if (uses.isEmpty()) {
                model.delete(chosen);
            } else {
                Node warning =
                        new VBox(8, new Label("These will be broken until you undo this or mend them:"), list(uses));
                dialogs.form(
                        AssetEdits.describe(chosen) + ": used in " + places(uses),
                        warning,
                        "Delete anyway",
                        () -> model.delete(chosen));
            }
        });
    }

    void findUses() {
        List<String> chosen = tree.selectedPaths();
        model.findUses(chosen, uses -> {
            if (uses.isEmpty()) {
                dialogs.tell(
                        AssetEdits.describe(chosen) + ": not used",
                        new Label("No file names it. A script may still put its path together."));
                return;
            }
            ListView<Message> list = list(uses);
            list.getSelectionModel().selectFirst();
            list.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2) {
                    list.fireEvent(
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
                }
            });
            dialogs.form(AssetEdits.describe(chosen) + ": used in " + places(uses), list, "Go to it", () -> {
                Message use =
                        Objects.requireNonNullElse(list.getSelectionModel().getSelectedItem(), uses.get(0));
                // The place can take the focus only after the form has closed.
                Platform.runLater(() -> goTo.accept(use));
            });
        });
    }

    private void askToMove(
            String title,
            String verb,
            List<String> chosen,
            List<Node> fields,
            FormValidation validation,
            Supplier<Relocation> relocation) {
        VBox form = new VBox(8, fields.toArray(Node[]::new));
        form.setMinWidth(360);
        List<Message> literals = model.literalsNaming(chosen);
        CheckBox update = new CheckBox("Put the new path into the scripts too. They name the old one here:");
        update.setSelected(true);
        if (!literals.isEmpty()) {
            form.getChildren().addAll(update, list(literals));
        }
        CheckBox run = new CheckBox("Trust this project's scripts, and run them to renew its recordings");
        if (model.needsTrust()) {
            form.getChildren().add(run);
        }
        dialogs.form(title, form, validation, verb, () -> {
            Relocation checked = relocation.get();
            if (run.isSelected()) {
                trust.run();
            }
            model.move(checked, update.isSelected());
        });
    }

    private ListView<Message> list(List<Message> uses) {
        ListView<Message> list = sized(new ListView<>(), uses);
        list.setId("uses");
        list.setPrefWidth(WIDTH);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Message use, boolean empty) {
                super.updateItem(use, empty);
                setPrefWidth(0);
                setText(use == null || empty ? null : use.show(root));
            }
        });
        return list;
    }

    private static <T> ListView<T> sized(ListView<T> list, List<T> items) {
        list.getItems().setAll(items);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(Math.min(items.size(), MAX_ROWS) * ROW_HEIGHT + 4);
        return Widgets.styled(list, "form-list");
    }

    private static String places(List<Message> uses) {
        return Texts.count(uses.size(), "place", "places");
    }
}
