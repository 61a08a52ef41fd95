package dev.fermata.runtime.workbench;

import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.EngineLoop;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.tiles.Tilesets;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;

/**
 * One open scene with its project and its play mode, for a program that drives the engine. It belongs to the thread
 * that pulses it. Only {@link #open}, {@link #signals}, {@link #loop}, {@link #pulse} and {@link #settle} are promised.
 */
public final class Workbench implements AutoCloseable {
    private final Document document;
    private final PlayMode playMode;

    /** Opens a scene, or a project's main scene, and compiles its scripts without running any. */
    public static Workbench open(Path sceneOrProject) {
        return new Workbench(ParsedScene.read(Project.sceneFor(sceneOrProject)), HostServices.blocking());
    }

    /** Opens a scene with its assets, without waiting for a compiler. It can't be played. */
    public static Workbench openWithoutScripts(Path sceneOrProject) {
        return new Workbench(
                ParsedScene.read(Project.sceneFor(sceneOrProject)),
                new HostServices(never -> {}, System::nanoTime, new SplittableRandom()));
    }

    /** Opens the scene's project for this workbench alone. */
    public Workbench(ParsedScene scene, HostServices services) {
        this(new Document(new OpenProject(Project.of(scene.file()), services), scene));
    }

    /** Gives the document its play mode. Other documents may be open on the same project. */
    public Workbench(Document document) {
        this.document = document;
        playMode = new PlayMode(document);
    }

    /** The requests that the loop is connected to. */
    public LoopSignals signals() {
        return playMode.signals();
    }

    public EngineLoop loop() {
        return playMode.loop();
    }

    /** Call this once for each redraw, with the wall time in nanoseconds. */
    public void pulse(long wallTime) {
        playMode.pulse(wallTime);
    }

    /** Pulses, without letting wall time pass, until every request has been carried out. */
    public void settle() {
        playMode.settle();
    }

    /** Closes the document and its play. */
    @Override
    public void close() {
        document.close();
    }

    public OpenProject openProject() {
        return document.project();
    }

    public Document document() {
        return document;
    }

    public PlayMode playMode() {
        return playMode;
    }

    // The rest are shortcuts to parts of those three.

    public Project project() {
        return openProject().folder();
    }

    public ProjectSettings settings() {
        return openProject().settings();
    }

    public ScriptLibrary scripts() {
        return openProject().scripts();
    }

    public Tilesets tilesets() {
        return openProject().assets().tilesets();
    }

    public Signal<Message> messages() {
        return document.messages();
    }

    public PrefabLibrary prefabs() {
        return document.prefabs();
    }

    public List<Message> sceneProblems() {
        return document.sceneProblems();
    }

    public List<Message> scriptProblems() {
        return document.scriptProblems();
    }

    public Pausepoints pausepoints() {
        return playMode.pausepoints();
    }

    public LiveInput input() {
        return playMode.input();
    }

    /** The world that shows: the play's if there is one, else the authored one. */
    public EditableWorld editable() {
        return playMode.activeWorld().editable();
    }

    public Schema schema() {
        return playMode.activeWorld().schema();
    }

    public Scope scope() {
        return playMode.activeWorld().scope();
    }

    public EntityEdits entityEdits() {
        return playMode.activeWorld().entityEdits();
    }

    public PrefabEdits prefabEdits() {
        return playMode.activeWorld().prefabEdits();
    }
}
