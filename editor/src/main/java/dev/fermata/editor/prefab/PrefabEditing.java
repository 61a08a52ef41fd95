package dev.fermata.editor.prefab;

import dev.fermata.editor.file.DocumentSaver;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.InPlaceEdits;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Surroundings;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import java.nio.file.Path;
import java.util.Optional;

/** Goes from an instance to its prefab's tab, alone or in place, and back again. */
record PrefabEditing(
        PlayMode playMode,
        Selection selection,
        DocumentView view,
        SceneDrawings drawings,
        InPlaceEdits inPlace,
        OpenDocuments documents,
        Navigation navigation,
        DocumentSaver saver) {
    void editInTab() {
        Path file = fileOf(selection.nearestInstance());
        documents.find(file).ifPresent(inPlace::end);
        navigation.open.emit(file);
    }

    void editInPlace() {
        ActiveWorld world = playMode.activeWorld();
        PrefabLink link = selection.nearestInstance();
        EntityNode top = world.editable().world().find(link.instance());
        if (top == null) {
            throw new BadInput("the top entity of this instance of " + link.file() + " is gone");
        }
        Matrix prefabTop =
                Matrix.of(document().prefabs().read(link.file()).root().transform());
        Matrix toPrefab = world.editable()
                .transforms()
                .toWorld(top)
                .inverse()
                .map(prefabTop::times)
                .filter(matrix -> matrix.inverse().isPresent())
                .orElseThrow(() -> new BadInput(
                        top.label() + " or its prefab is scaled to nothing, so it can't be edited in place"));
        inPlace.begin(
                fileOf(link),
                new Surroundings(
                        document(),
                        world,
                        drawings,
                        top.id(),
                        toPrefab,
                        view.transform(),
                        surroundings(),
                        documents.find(fileOf(link)).isPresent()));
        navigation.open.emit(fileOf(link));
    }

    /** Present while this document is a prefab that is edited in place. */
    Optional<Surroundings> surroundings() {
        return inPlace.around(document());
    }

    void saveAndGoBack() {
        if (document().isUnsaved()) {
            saver.save(this::goBack);
        } else {
            goBack();
        }
    }

    private void goBack() {
        surroundings().ifPresent(from -> {
            inPlace.end(document());
            document().project().refresh();
            navigation.open.emit(from.document().file());
            if (!from.hadTab()) {
                navigation.closeTab.emit();
            }
        });
    }

    private Path fileOf(PrefabLink link) {
        return document().project().folder().resolve(link.file());
    }

    private Document document() {
        return playMode.document();
    }
}
