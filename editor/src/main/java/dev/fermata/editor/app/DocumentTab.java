package dev.fermata.editor.app;

import dev.fermata.editor.ui.dock.DocumentSlot;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.scene.FileKind;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** A document with its tab. Its views are made when the tab first shows, so that a launch pays only for those in front. */
final class DocumentTab {
    private final Document document;
    private final DocumentSlot slot;
    private final Function<Document, Workspace> makeViews;
    private @Nullable Workspace workspace;

    DocumentTab(Document document, DocumentSlot slot, Function<Document, Workspace> makeViews) {
        this.document = document;
        this.slot = slot;
        this.makeViews = makeViews;
        refreshLabel();
    }

    Document document() {
        return document;
    }

    DocumentSlot slot() {
        return slot;
    }

    Workspace workspace() {
        if (workspace == null) {
            workspace = makeViews.apply(document);
            slot.setContent(workspace.center());
        }
        return workspace;
    }

    /** Empty until the tab has shown. */
    Optional<Workspace> workspaceIfMade() {
        return Optional.ofNullable(workspace);
    }

    boolean hasWorkToLose() {
        return workspace == null
                ? document.isUnsaved()
                : workspace.closeConfirmation().isNeeded();
    }

    void pulse(long now) {
        if (workspace != null || slot.isSelected()) {
            workspace().pulse(now);
        }
        refreshLabel();
    }

    void close() {
        workspaceIfMade().ifPresent(Workspace::close);
        document.close();
    }

    private void refreshLabel() {
        Path file = document.file();
        slot.setLabel(
                icon(),
                Folders.stem(file) + (document.isUnsaved() ? " ●" : ""),
                document.project().folder().relative(file));
    }

    /** A play shows on the tab, since it goes on behind the others. */
    private Ikon icon() {
        return switch (workspace == null ? LoopState.Mode.EDITING : workspace.mode()) {
            case PLAYING -> MaterialDesignP.PLAY;
            case PAUSED -> MaterialDesignP.PAUSE;
            case EDITING ->
                document.isTileset()
                        ? MaterialDesignV.VIEW_GRID_OUTLINE
                        : FileKind.PREFAB.names(document.file())
                                ? MaterialDesignC.CUBE_OUTLINE
                                : MaterialDesignM.MAP_OUTLINE;
        };
    }
}
