package dev.fermata.api;

import dev.fermata.api.audio.Audio;
import dev.fermata.api.level.Neighbor;
import dev.fermata.api.menu.Buttons;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.Tween;
import dev.fermata.api.routine.Routine;
import dev.fermata.api.storage.Storage;
import dev.fermata.api.window.GameWindow;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The running game as a whole. */
public interface Game {
    /**
     * The random generator that the scene seeds, so it gives the same numbers in every play. {@code Math.random()} and
     * {@code new Random()} rewind too, but start from a new seed at each launch of an exported game.
     */
    RandomGenerator random();

    /** Starts a timer on the calling script's clock. One of a second started in frame 1 is done from frame 61 on. */
    GameTimer timer(double seconds);

    /**
     * Starts a routine, which may call {@link dev.fermata.api.routine.Wait}. It runs at once, up to its first wait. It has this
     * script's clock and pause mode, and ends with its entity. After all updates of a frame, the routines that are due go on,
     * oldest first. One that throws ends, and is reported like a hook.
     */
    Routine start(Runnable routine);

    /** Pauses the game, not the editor, when this frame ends. Frames go on for the entities that aren't pausable. */
    void pause();

    /** Ends the game's pause when this frame ends, and restores the last time scale that wasn't 0. */
    void resume();

    /** Whether this frame is one of a game pause. */
    boolean isPaused();

    double timeScale();

    /** Scales the game clock from the next frame on. 0 is a game pause. */
    void setTimeScale(double scale);

    /** The oldest entity with this name. */
    Optional<Entity> find(String name);

    /** The entities with this tag, oldest first. */
    List<Entity> tagged(String tag);

    /**
     * Adds an instance of a prefab at a world position. It can be changed at once; its scripts start in the next frame.
     *
     * @param prefab a path relative to the project, such as {@code "prefabs/Coin.prefab.json"}
     */
    Entity spawn(String prefab, double x, double y);

    default Entity spawn(String prefab, Vec2 at) {
        return spawn(prefab, at.x(), at.y());
    }

    /** Adds an entity that has only a name and a world position. */
    Entity create(String name, double x, double y);

    default Entity create(String name, Vec2 at) {
        return create(name, at.x(), at.y());
    }

    /** The scripts of all entities that have this class or interface, oldest entity first. */
    <T> List<T> scripts(Class<T> type);

    /** The scene that is running, as a path relative to the project. */
    String scene();

    /**
     * Replaces all entities with those of a scene when this frame ends. Clocks, the game's pause and the project's
     * {@link GameSystem}s go on, so a system is the place for a score that outlasts a level. An entity that is
     * {@link dev.fermata.api.entity.Persistent} stays. A routine ends with its entity, so code after a later wait runs only on a persistent entity or a system.
     *
     * @param scene a path relative to the project; {@link #scene()} starts the level anew
     */
    void loadScene(String scene);

    /** The levels that touch the running one in the project's world. There are none if it has no place there. */
    List<Neighbor> neighbors();

    /** The neighbouring level in which a point of the running scene lies. */
    Optional<Neighbor> neighborAt(double x, double y);

    /** Ray casts and overlap queries. */
    Physics physics();

    /**
     * Plays an effect once, on the calling script's clock.
     *
     * @param file an Ogg Vorbis, WAV, AIFF or AU file, relative to the project
     * @param volume from 0 to 1
     */
    void playSound(String file, double volume);

    /** Plays a sound once, at its full volume. */
    default void playSound(String file) {
        playSound(file, 1);
    }

    /** Changes a number of a project's system over time, such as {@code "Score.shown"}. See {@link Entity#tween}. */
    Tween tween(String field, double to, double seconds, Ease ease);

    /**
     * Shakes the view by up to this many pixels, dying away. A weaker shake doesn't interrupt a stronger one. The camera's
     * entity and what is in screen space keep still.
     */
    void shake(double strength, double seconds);

    /** Fades the whole screen to a colour, which stays when another scene is loaded. {@link Color#CLEAR} brings the game back. */
    Tween fadeTo(Color color, double seconds);
    /** Effects with a pitch or a pan, fades, and the volumes of groups. */
    Audio audio();

    /** The project's system of this class. */
    <T extends GameSystem> T system(Class<T> type);

    /**
     * Whether a system is switched on.
     *
     * @param system {@code "scripts"}, {@code "motion"}, {@code "buttons"}, {@code "physics"}, {@code "animation"},
     *     {@code "audio"}, {@code "camera"}, {@code "particles"}, or the name of a {@link GameSystem}'s class
     */
    boolean isEnabled(String system);

    /** Switches a system from the next frame on. One that is off gets no updates and no events. */
    void setEnabled(String system, boolean enabled);

    /** The game's saved data. */
    Storage storage();

    /**
     * The text of a file of the project, such as a level or a dialogue. It is the same for the whole of a play, and
     * its lines end with {@code \n} on every system. The file may be UTF-8 or UTF-16.
     *
     * @param path relative to the project. One that could fail in an exported game is an error: an absolute path, one outside
     *     the project or in the wrong letter case, a hidden file, or a {@code .java} file.
     */
    String readText(String path);

    /** The box that a text takes, relative to its entity and without its outline. It is the same on every machine. */
    Rect measure(Text text);

    /** The lines that a text is drawn in, after wrapping. */
    List<String> lines(Text text);

    /** The focus and the clicks of menus. */
    Buttons buttons();

    /** The title and the scaling of the game's own window, and full screen. */
    GameWindow window();

    /**
     * Ends the game when this frame ends, and writes the saved game. The editor pauses instead, and can rewind. A replay counts
     * the later frames, but nothing runs in them. A ghost path or an explored route ends here, which is no fault.
     */
    void quit();
}
