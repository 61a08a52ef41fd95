package dev.fermata.editor.viewport;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The actions that run the game. */
public final class PlayActions {
    public static final ActionId PLAY_OR_STOP = ActionId.named("play-or-stop", "Play or stop")
            .keys("F5", "Shortcut+P")
            .macKeys("Shortcut+P", "F5")
            .in(MenuGroup.PLAY, 10)
            .build();

    public static final ActionId PLAY = ActionId.named("play", "Play")
            .icon(MaterialDesignP.PLAY)
            .showingShortcutOf(PLAY_OR_STOP)
            .listedAt(MenuGroup.PLAY, 15)
            .build();

    public static final ActionId PLAY_PAUSED = ActionId.named("play-paused", "Play, paused at frame 0")
            .keys("Shift+F5")
            .macKeys("Shortcut+Shift+Enter", "Shift+F5")
            .in(MenuGroup.PLAY, 20)
            .build();

    /** On macOS Cmd+F5 switches VoiceOver on. */
    public static final ActionId PLAY_FROM_HERE = ActionId.named("play-from-here", "Play from here")
            .keys("Shortcut+F5")
            .macKeys("Shortcut+Enter")
            .in(MenuGroup.PLAY, 30)
            .in(MenuGroup.EMPTY_OTHER, 30)
            .build();

    public static final ActionId PAUSE = ActionId.named("pause", "Pause or resume")
            .icon(MaterialDesignP.PAUSE)
            .keys("F9", "Shortcut+Shift+P")
            .macKeys("Shortcut+Shift+P", "F9")
            .in(MenuGroup.PLAY, 40)
            .build();

    public static final ActionId STEP_BACK = ActionId.named("step-back", "Step back")
            .icon(MaterialDesignS.SKIP_PREVIOUS)
            .keys("Shift+F10")
            .macKeys("Shortcut+Shift+J", "Shift+F10")
            .repeating()
            .in(MenuGroup.STEP, 20)
            .listedAt(MenuGroup.STEP, 5)
            .build();

    public static final ActionId STEP = ActionId.named("step", "Step")
            .icon(MaterialDesignS.SKIP_NEXT)
            .keys("F10")
            .macKeys("Shortcut+J", "F10")
            .repeating()
            .in(MenuGroup.STEP, 10)
            .build();

    public static final ActionId STOP = ActionId.named("stop", "Stop")
            .icon(MaterialDesignS.STOP)
            .showingShortcutOf(PLAY_OR_STOP)
            .listedAt(MenuGroup.STEP, 30)
            .build();

    public static final ActionId SLOWER = ActionId.named("slower", "Play slower")
            .keys("F7")
            .macKeys("Shortcut+Open Bracket", "F7")
            .in(MenuGroup.SPEED, 10)
            .build();

    public static final ActionId FASTER = ActionId.named("faster", "Play faster")
            .keys("F8")
            .macKeys("Shortcut+Close Bracket", "F8")
            .in(MenuGroup.SPEED, 20)
            .build();

    public static final ActionId MOUSE_TO_GAME = ActionId.named("mouse-to-game", "Mouse buttons go to the game")
            .in(MenuGroup.PLAY_OPTIONS, 10)
            .build();

    public static final ActionId MUTE =
            ActionId.named("mute", "Mute").in(MenuGroup.PLAY_OPTIONS, 20).build();

    private PlayActions() {}
}
