package dev.fermata.runtime.play;

import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.edit.Grouping;
import dev.fermata.runtime.edit.HandEdited;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.world.Journal;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The world that shows and takes hand edits: the play's while there is one, else the document's authored world. */
public final class ActiveWorld {
    private final Document document;
    private final Supplier<LoopState.Mode> mode;
    private final Trigger switched = new Trigger();
    private final Trigger changed = new Trigger();
    private final Trigger outlineChanged = new Trigger();
    private final Trigger editsChanged = new Trigger();
    private final Subscriptions subscriptions = new Subscriptions();
    private final ActiveTilesets tilesets;
    private @Nullable Play play;
    private boolean switchPending;

    // The world, its journal's counts and its heap's revision as they were last published.
    private EditableWorld published;
    private long changeCount;
    private long outlineCount;
    private long heapRevision;

    ActiveWorld(Document document, Supplier<LoopState.Mode> mode) {
        this.document = document;
        this.mode = mode;
        tilesets = new ActiveTilesets(document.project().assets().tilesets());
        published = document.editable();
        observe();
    }

    public EditableWorld editable() {
        return insideFrame().map(FrameView::editable).orElseGet(this::whole);
    }

    /** Present while the world shows as it was in the middle of the playhead's frame. */
    public Optional<FrameView> insideFrame() {
        return play == null ? Optional.empty() : play.queries().steps().view();
    }

    /** The log that undo and redo work on. Inside a frame that is still the play's. */
    public EditLog undoLog() {
        return whole().edits();
    }

    Optional<Play> play() {
        return Optional.ofNullable(play);
    }

    private EditableWorld whole() {
        return play == null ? document.editable() : play.editable();
    }

    public Schema schema() {
        return play == null ? document.schema() : play.schema();
    }

    /** What value paths and conditions are read in. */
    public Scope scope() {
        return new Scope(editable(), schema(), mode.get());
    }

    public EntityEdits entityEdits() {
        return new EntityEdits(
                editable(),
                schema(),
                document.project().ids(),
                document.prefabFile().isPresent(),
                () -> prefabEdits().copies());
    }

    public Grouping grouping() {
        return new Grouping(editable(), entityEdits());
    }

    public PrefabEdits prefabEdits() {
        return new PrefabEdits(
                editable(),
                entityEdits(),
                document.prefabs(),
                () -> play == null ? HandEdited.AUTHORED : play.editFinder().asEditedByHand(),
                document.prefabFile());
    }

    public FileEdits fileEdits() {
        return new FileEdits(document, this);
    }

    /** False for a tileset's document. */
    public boolean holdsEntities() {
        return !document.isTileset();
    }

    /** The tilesets as they are in the frame that shows. */
    public TilesetLookup tilesets() {
        return tilesets;
    }

    /** The clips as they are in the frame that shows. */
    public ClipLookup clips() {
        return play == null ? document.project().assets().clips() : play.clips();
    }

    /** Emitted at the end of a pulse in which a play began or ended, before the other triggers. */
    public Trigger switched() {
        return switched;
    }

    /** Emitted at the end of a pulse if anything in the world or in its scripts' objects has changed, and on a switch. */
    public Trigger changed() {
        return changed;
    }

    /**
     * Like {@link #changed}, but only for the hierarchy, the entities' names and flags, and which components they have.
     */
    public Trigger outlineChanged() {
        return outlineChanged;
    }

    /** Emitted when a hand edit has been made, undone, redone or abandoned, and on a switch. */
    public Trigger editsChanged() {
        return editsChanged;
    }

    /** Shows a play's world, or the authored world if there is no play. */
    void show(@Nullable Play next) {
        play = next;
        tilesets.show(next);
        switchPending = true;
        observe();
    }

    /** Tells the listeners what has happened since the last call. */
    void publish() {
        Journal journal = editable().world().journal();
        boolean hasSwitched = switchPending;
        boolean isOther = published != editable();
        published = editable();
        boolean outlineDiffers = hasSwitched || isOther || outlineCount != journal.outlineCount();
        long revision = editable().world().heap().revision();
        boolean differs = hasSwitched || isOther || changeCount != journal.changeCount() || heapRevision != revision;
        heapRevision = revision;
        switchPending = false;
        outlineCount = journal.outlineCount();
        changeCount = journal.changeCount();
        if (hasSwitched) {
            switched.emit();
            editsChanged.emit();
        }
        if (outlineDiffers) {
            outlineChanged.emit();
        }
        if (differs) {
            changed.emit();
        }
    }

    private void observe() {
        subscriptions.close();
        subscriptions.add(undoLog().changed().subscribe(editsChanged::emit));
    }
}
