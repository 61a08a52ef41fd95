package dev.fermata.runtime.project;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Subscription;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.WatchedFile;
import dev.fermata.runtime.levels.WorldFile;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.world.IdGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * What all documents of a project share. It and its documents belong to one thread, on which every signal is emitted.
 */
public final class OpenProject implements AutoCloseable {
    private final Project folder;
    private final HostServices services;
    private final Watchdog watchdog;
    private final ScriptLibrary scripts;
    private final Assets assets;
    private final WorldFile worldFile;
    private final PrefabLibrary prefabs;
    private final BackgroundTasks tasks;
    private final IdGenerator ids;
    private final Signal<Message> messages = new Signal<>();
    private final Trigger settingsChanged = new Trigger();
    private final Trigger refreshed = new Trigger();
    private final Trigger filesChanged = new Trigger();
    private final Trigger closed = new Trigger();
    private final Signal<Relinker> relinked = new Signal<>();
    private final Signal<Draft> drafted = new Signal<>();
    private final List<Supplier<ParsedScene>> openScenes = new ArrayList<>();
    private ProjectSettings settings;
    private List<Message> settingsProblems;
    private WatchedFile settingsFile;

    /** Reads the settings and starts to compile the scripts. None of the project's code runs. */
    public OpenProject(Project folder, HostServices services) {
        this.folder = folder;
        this.services = services;
        settingsFile = new WatchedFile(folder.settingsFile().file());
        settings = folder.settings();
        settingsProblems = folder.settingsFile().warnings();
        watchdog = new Watchdog(services.workClock(), () -> settings().scriptSeconds());
        scripts = new ScriptLibrary(folder.scripts(), folder.libraries(), watchdog, services.background());
        assets = Assets.of(folder);
        worldFile = new WorldFile(folder);
        prefabs = new PrefabLibrary(folder, scripts::classes, messages::emit);
        tasks = new BackgroundTasks(services.background());
        ids = new IdGenerator(services.random());
        scripts.refresh();
        scripts.poll();
    }

    public Project folder() {
        return folder;
    }

    public HostServices services() {
        return services;
    }

    /** Ends the scripts that run too long on the project's thread. */
    public Watchdog watchdog() {
        return watchdog;
    }

    public ScriptLibrary scripts() {
        return scripts;
    }

    public Assets assets() {
        return assets;
    }

    public WorldFile worldFile() {
        return worldFile;
    }

    public PrefabLibrary prefabs() {
        return prefabs;
    }

    /** Reads a scene of the project, with its prefab instances up to date, without opening it as a document. */
    public ParsedScene readScene(String path) {
        return ParsedScene.readUpdated(folder.resolve(path), scripts.classes(), note -> {});
    }

    /** The project's tasks, which include those of its documents. */
    public BackgroundTasks tasks() {
        return tasks;
    }

    /** Makes the ids of new entities. */
    public IdGenerator ids() {
        return ids;
    }

    /** Messages about the whole project. Each open document passes them on. */
    public Signal<Message> messages() {
        return messages;
    }

    public ProjectSettings settings() {
        return settings;
    }

    /** The warnings about {@code fermata.json}. */
    public List<Message> settingsProblems() {
        return settingsProblems;
    }

    public Trigger settingsChanged() {
        return settingsChanged;
    }

    /** Writes {@code fermata.json}. A play that is running keeps its actions' names and its history budget. */
    public void saveSettings(ProjectSettings changed) {
        folder.settingsFile().write(changed);
        readSettings();
    }

    /**
     * Takes up what other programs have changed. It compares the stamps of the files in use, because a project may be
     * any folder, even a home folder that is too large to watch.
     */
    public void refresh() {
        scripts.refresh();
        assets.refresh();
        worldFile.refresh();
        if (settingsFile.hasChanged()) {
            try {
                readSettings();
            } catch (BadInput broken) {
                messages.emit(broken.problem());
            }
        }
        refreshed.emit();
    }

    /** Emitted at the end of each {@link #refresh}, so that documents can check their own files. */
    public Trigger refreshed() {
        return refreshed;
    }

    /** Finds uses with the scripts' present classes. */
    public ProjectLinks links() {
        return new ProjectLinks(folder, scripts.classes());
    }

    /** Lists a document's scene among the {@link #openScenes}, until the subscription is closed. */
    public Subscription addOpenScene(Supplier<ParsedScene> scene) {
        openScenes.add(scene);
        return () -> openScenes.remove(scene);
    }

    /** Emitted by the document of a prefab or a tileset after each edit, undo and save, and when it closes. */
    public Signal<Draft> drafted() {
        return drafted;
    }

    /** The authored scenes of the open documents. */
    public List<ParsedScene> openScenes() {
        return openScenes.stream().map(Supplier::get).toList();
    }

    /** Tells everything that holds paths that files have moved, and that the files which use them have been rewritten. */
    public void announce(Relinker relinker) {
        folder.moved().add(relinker);
        worldFile.follow(relinker);
        relinked.emit(relinker);
        refreshAll();
    }

    /** Like {@link #refresh}, for when files may also have come or gone. */
    public void refreshAll() {
        refresh();
        filesChanged.emit();
    }

    /** Emitted by {@link #refreshAll}, for what lists the whole project. */
    public Trigger filesChanged() {
        return filesChanged;
    }

    /** Emitted by {@link #announce}. */
    public Signal<Relinker> relinked() {
        return relinked;
    }

    /** Emitted when the project is closed. */
    public Trigger closed() {
        return closed;
    }

    /** Closes the project's documents and cancels its tasks. */
    @Override
    public void close() {
        closed.emit();
        tasks.close();
    }

    private void readSettings() {
        ProjectSettings before = settings;
        List<Message> reported = settingsProblems;
        settingsFile = new WatchedFile(folder.settingsFile().file());
        settings = folder.settings();
        settingsProblems = folder.settingsFile().warnings();
        settingsProblems.stream().filter(problem -> !reported.contains(problem)).forEach(messages::emit);
        if (!settings.equals(before)) {
            settingsChanged.emit();
        }
    }
}
