package dev.fermata.editor.ui;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Everything that the user can do by name. Menus, toolbars, tooltips, shortcuts and the palette all come from here. */
@SuppressWarnings("ImmutableEnumChecker") // Icons, key combinations and the list of them are all immutable.
public enum ActionId {
    NEW_PROJECT("New project…", null, "Shortcut+Shift+N"),
    NEW_SCENE("New scene…", null, "Shortcut+N"),
    OPEN("Open scene or recording…", null, "Shortcut+O"),
    OPEN_FOLDER("Open project…", null, "Shortcut+Shift+O"),
    SAVE("Save", null, "Shortcut+S"),
    SAVE_AS("Save as…", null, "Shortcut+Shift+S"),
    IMPORT("Import images or sounds…", MaterialDesignP.PLUS, "Shortcut+I"),
    IMPORT_MAP("Import a Tiled or LDtk map…", null),
    EXPORT_MAP("Export to Tiled…", null),
    EXPORT_GAME("Export game…", null),
    PROJECT_SETTINGS("Project settings…", null, "Shortcut+Comma"),
    TRUST("Trust this project's scripts", null),
    QUIT("Quit", null, "Shortcut+Q"),

    UNDO("Undo", null, "Shortcut+Z"),
    REDO("Redo", null, "Shortcut+Shift+Z", "Shortcut+Y"),
    CUT("Cut", null, "Shortcut+X"),
    COPY("Copy", null, "Shortcut+C"),
    PASTE("Paste", null, "Shortcut+V"),
    DUPLICATE("Duplicate", null, "Shortcut+D"),
    DELETE("Delete", null, "Delete", "Backspace"),
    RENAME("Rename", null, "F2"),
    SELECT_ALL("Select all", null, "Shortcut+A"),
    SELECT_NONE("Select none", null, "Shortcut+Shift+A"),

    CREATE_EMPTY("Create empty entity", MaterialDesignR.RHOMBUS_OUTLINE),
    CREATE_CHILD("Create empty child", MaterialDesignS.SUBDIRECTORY_ARROW_RIGHT),
    CREATE_RECTANGLE("Create rectangle", MaterialDesignS.SQUARE_OUTLINE),
    CREATE_CIRCLE("Create circle", MaterialDesignC.CIRCLE_OUTLINE),
    CREATE_TEXT("Create text", MaterialDesignF.FORMAT_TEXT),
    CREATE_TILES("Create tile layer", MaterialDesignV.VIEW_GRID_OUTLINE),
    CREATE_CAMERA("Create camera", MaterialDesignV.VIDEO_OUTLINE),
    CREATE_SPRITE("Create sprite…", MaterialDesignI.IMAGE_OUTLINE),
    TOGGLE_VISIBLE("Hide or show", null, "H"),
    TOGGLE_LOCKED("Lock or unlock", null, "L"),
    MOVE_UP("Move up in the hierarchy", null, "Shortcut+Shift+Up"),
    MOVE_DOWN("Move down in the hierarchy", null, "Shortcut+Shift+Down"),
    MOVE_IN("Make a child of the entity above", null, "Shortcut+Shift+Right"),
    MOVE_OUT("Move out of its parent", null, "Shortcut+Shift+Left"),
    MAKE_PREFAB("Make prefab…", MaterialDesignC.CUBE_OUTLINE),
    APPLY_PREFAB("Apply to prefab", null),
    REVERT_PREFAB("Revert to prefab", null),
    UNLINK_PREFAB("Unlink from prefab", null),
    KEEP_SPAWNED("Add to the scene on Stop", null),

    ALIGN_LEFT("Align left edges", MaterialDesignA.ALIGN_HORIZONTAL_LEFT),
    ALIGN_CENTER("Align centres", MaterialDesignA.ALIGN_HORIZONTAL_CENTER),
    ALIGN_RIGHT("Align right edges", MaterialDesignA.ALIGN_HORIZONTAL_RIGHT),
    ALIGN_TOP("Align top edges", MaterialDesignA.ALIGN_VERTICAL_TOP),
    ALIGN_MIDDLE("Align middles", MaterialDesignA.ALIGN_VERTICAL_CENTER),
    ALIGN_BOTTOM("Align bottom edges", MaterialDesignA.ALIGN_VERTICAL_BOTTOM),
    DISTRIBUTE_HORIZONTALLY("Distribute horizontally", MaterialDesignD.DISTRIBUTE_HORIZONTAL_CENTER),
    DISTRIBUTE_VERTICALLY("Distribute vertically", MaterialDesignD.DISTRIBUTE_VERTICAL_CENTER),

    // On a tile layer these have E and R before the tools for entities do.
    BRUSH("Tile brush", MaterialDesignB.BRUSH, "B"),
    ERASER("Tile eraser", MaterialDesignE.ERASER, "E"),
    FILL("Fill with tiles", MaterialDesignF.FORMAT_COLOR_FILL, "F"),
    RECTANGLE("Rectangle of tiles", MaterialDesignS.SHAPE_RECTANGLE_PLUS, "P"),
    SELECT_CELLS("Select tiles", MaterialDesignS.SELECTION, "R"),
    RANDOM_TILES("Random tiles", MaterialDesignD.DICE_5_OUTLINE, "D"),
    FLIP_X("Flip the stamp sideways", MaterialDesignF.FLIP_HORIZONTAL, "X"),
    FLIP_Y("Flip the stamp upside down", MaterialDesignF.FLIP_VERTICAL, "Y"),
    TURN("Turn the stamp", MaterialDesignR.ROTATE_RIGHT_VARIANT, "Z"),
    NEW_TILESET("New tileset from images…", MaterialDesignP.PLUS),
    EDIT_TILES("Edit the chosen tiles…", MaterialDesignP.PENCIL_OUTLINE),
    MAKE_TERRAIN("Make a terrain of the chosen tiles…", MaterialDesignT.TERRAIN),

    SELECT_TOOL("Select tool", MaterialDesignC.CURSOR_DEFAULT_OUTLINE, "Q"),
    MOVE_TOOL("Move tool", MaterialDesignC.CURSOR_MOVE, "W"),
    ROTATE_TOOL("Rotate tool", MaterialDesignR.ROTATE_RIGHT, "E"),
    SCALE_TOOL("Scale tool", MaterialDesignA.ARROW_TOP_RIGHT_BOTTOM_LEFT, "R"),
    COLLIDER_TOOL("Collider tool", MaterialDesignV.VECTOR_POLYGON, "C"),
    SNAP("Snap", MaterialDesignM.MAGNET, "Shift+G"),

    FRAME("Frame the selection or all", null, "Home"),
    ZOOM_IN("Zoom in", null, "Shortcut+Equals", "Shortcut+Plus", "Shortcut+Add"),
    ZOOM_OUT("Zoom out", null, "Shortcut+Minus", "Shortcut+Subtract"),
    ZOOM_ACTUAL("Zoom to 100%", null, "Shortcut+0"),
    SHOW_GRID("Grid", null, "G"),
    SHOW_ICONS("Icons", null),
    SHOW_TRAIL("Trail", null),
    SHOW_GHOST("Ghost path", null),
    SHOW_COLLIDERS("Colliders", null, "Shift+C"),
    SHOW_CONTACTS("Contacts", null),
    SHOW_VELOCITIES("Velocities", null),
    SHOW_HIERARCHY("Hierarchy and assets", null, "Shortcut+1"),
    SHOW_INSPECTOR("Inspector", null, "Shortcut+2"),
    SHOW_TIMELINE("Timeline", null, "Shortcut+3"),
    SHOW_CONSOLE("Console and scripts", null, "Shortcut+4"),
    NEXT_PANEL("Next panel", null, "Ctrl+Tab"),
    PREVIOUS_PANEL("Previous panel", null, "Ctrl+Shift+Tab"),
    SCROLL_PANS("Scrolling pans the view", null),
    LIGHT_THEME("Light theme", null),

    PLAY_OR_STOP("Play or stop", null, "F5", "Shortcut+P"),
    PLAY("Play", MaterialDesignP.PLAY),
    PLAY_PAUSED("Play, paused at frame 0", null, "Shift+F5"),
    PLAY_FROM_HERE("Play from here", null, "Shortcut+F5"),
    PAUSE("Pause or resume", MaterialDesignP.PAUSE, "F9", "Shortcut+Shift+P"),
    STEP_BACK("Step back", MaterialDesignS.SKIP_PREVIOUS, "Shift+F10"),
    STEP("Step", MaterialDesignS.SKIP_NEXT, "F10"),
    STOP("Stop", MaterialDesignS.STOP),
    RETAKE("Retake", null, "F6"),
    RETAKE_AT_ONCE("Retake at once", null, "Shift+F6"),
    PIN_GHOST("Pin the ghost path", null, "K"),
    FIND_FRAME("Find a frame…", MaterialDesignM.MAGNIFY, "Shortcut+Shift+F"),
    FIND_NEXT("Next match", MaterialDesignC.CHEVRON_RIGHT, "F3"),
    FIND_PREVIOUS("Previous match", MaterialDesignC.CHEVRON_LEFT, "Shift+F3"),
    SAVE_RECORDING("Save recording…", null),
    SLOWER("Play slower", null, "F7"),
    FASTER("Play faster", null, "F8"),

    MOUSE_TO_GAME("Mouse buttons go to the game", null),
    MUTE("Mute", null),
    NEW_SCRIPT("New script…", MaterialDesignP.PLUS),
    FIND_IN_SCRIPT("Find in the script", null, "Shortcut+F"),
    TOGGLE_PAUSEPOINT("Pausepoint on this line", null, "Shortcut+B"),
    CLEAR_PAUSEPOINTS("Remove all pausepoints", MaterialDesignN.NOTIFICATION_CLEAR_ALL),
    SET_UP_IDE("Set up for an IDE", null),

    CLEAR_CONSOLE("Clear the console", MaterialDesignN.NOTIFICATION_CLEAR_ALL),
    PALETTE("Find a command", null, "Shortcut+K"),
    SHORTCUTS("Keyboard shortcuts", null, "F1");

    private final String label;
    private final @Nullable Ikon icon;

    private final List<KeyCombination> keys;

    ActionId(String label, @Nullable Ikon icon, String... keys) {
        this.label = label;
        this.icon = icon;
        this.keys = Arrays.stream(keys).map(KeyCombination::keyCombination).toList();
    }

    public String label() {
        return label;
    }

    public Optional<Ikon> icon() {
        return Optional.ofNullable(icon);
    }

    /** The first is the one that menus and tooltips show. */
    public List<KeyCombination> keys(OperatingSystem system) {
        if (system != OperatingSystem.MAC) {
            return keys;
        }
        // Cmd+F5 switches VoiceOver on.
        Stream<KeyCombination> usual = this == PLAY_FROM_HERE ? Stream.empty() : keys.stream();
        return Stream.concat(macKey().map(KeyCombination::keyCombination).stream(), usual)
                .sorted(Comparator.comparing(each ->
                        each instanceof KeyCodeCombination key && key.getCode().isFunctionKey()))
                .toList();
    }

    /** A Mac's function keys need Fn, so each act that has no other key gets one. */
    private Optional<String> macKey() {
        return Optional.ofNullable(
                switch (this) {
                    case RENAME -> "Shortcut+E";
                    case PLAY_PAUSED -> "Shortcut+Shift+Enter";
                    case PLAY_FROM_HERE -> "Shortcut+Enter";
                    case STEP -> "Shortcut+J";
                    case STEP_BACK -> "Shortcut+Shift+J";
                    case RETAKE -> "Shortcut+R";
                    case RETAKE_AT_ONCE -> "Shortcut+Shift+R";
                    case FIND_NEXT -> "Shortcut+G";
                    case FIND_PREVIOUS -> "Shortcut+Shift+G";
                    case SLOWER -> "Shortcut+Open Bracket";
                    case FASTER -> "Shortcut+Close Bracket";
                    case SHORTCUTS -> "Shortcut+Slash";
                    default -> null;
                });
    }

    /** The id of its button: {@code step-back} for {@code STEP_BACK}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Its first shortcut as the user reads it; empty if it has none. Play and Stop share one. */
    public String shortcut() {
        return (this == PLAY || this == STOP ? PLAY_OR_STOP : this)
                .keys(OperatingSystem.current()).stream()
                        .findFirst()
                        .map(KeyCombination::getDisplayText)
                        .orElse("");
    }

    /** Whether holding its key or its button repeats it. */
    boolean repeats() {
        return EnumSet.of(STEP, STEP_BACK, UNDO, REDO, ZOOM_IN, ZOOM_OUT).contains(this);
    }

    /** Whether it works on the text, and not on the scene, while a text field has the focus. */
    boolean editsText() {
        return EnumSet.range(UNDO, SELECT_NONE).contains(this)
                || EnumSet.range(MOVE_UP, MOVE_OUT).contains(this);
    }

    /** Whether it works on the selected entities or cells. */
    boolean editsSelection() {
        return EnumSet.range(CUT, SELECT_NONE).contains(this)
                || EnumSet.range(TOGGLE_VISIBLE, MOVE_OUT).contains(this);
    }
}
