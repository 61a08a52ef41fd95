package dev.fermata.runtime.game;

import dev.fermata.api.Entity;
import dev.fermata.api.Game;
import dev.fermata.api.Input;
import dev.fermata.api.Physics;
import dev.fermata.api.audio.Audio;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.api.menu.Buttons;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.storage.Storage;
import dev.fermata.api.window.GameWindow;
import dev.fermata.runtime.animation.AnimationSystem;
import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.audio.AudioSystem;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.engine.GameRandom;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.engine.RemovalSystem;
import dev.fermata.runtime.engine.Simulation;
import dev.fermata.runtime.engine.TimerSystem;
import dev.fermata.runtime.marks.MarkRecorder;
import dev.fermata.runtime.menu.ButtonSystem;
import dev.fermata.runtime.motion.MotionSystem;
import dev.fermata.runtime.motion.TweenHandle;
import dev.fermata.runtime.motion.Tweens;
import dev.fermata.runtime.particles.ParticleSystem;
import dev.fermata.runtime.pathfinding.PathFinder;
import dev.fermata.runtime.physics.PhysicsSystem;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptEnvironment;
import dev.fermata.runtime.script.ScriptSystem;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.track.ScriptContext;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EngineFeatures;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the systems together around a world, and connects those that mustn't know each other. */
public final class RunningGame implements ScriptEnvironment {
    // The systems and parts that the handles call.
    final World world;
    final Simulation simulation;
    final TransformSystem transforms;
    final TimerSystem timers;
    final ScriptSystem scripts;
    final PhysicsSystem physics;
    final MotionSystem motion;
    final AnimationSystem animation;
    final ParticleSystem particles;
    final AudioSystem audio;
    final RemovalSystem removals;
    final SceneLoadSystem scenes;
    final Spawner spawner;
    final Reparenter reparenter;
    final PathFinder pathFinder;
    final MarkRecorder marks;
    final GameLevels levels;
    final GameTilesets tilesets;
    final GameClips clips;

    // The objects that scripts hold.
    final Input input;
    final Physics physicsHandle;
    final Audio audioHandle = new AudioHandle(this);
    final Buttons buttons = new ButtonsHandle(this);
    final Storage storage;
    final GameWindow window;
    final GameRandom random = GameRandom.seeded();
    private final Game game = new GameHandle(this, World.ROOT, "");
    private final EntityHandles entities;

    private final GameServices services;
    private final Consumer<Message> out;
    private final List<EngineSystem> ownSystems;
    private final InputUse inputUse = new InputUse();
    private final GameRandom unseeded = GameRandom.unseeded();
    private final ScriptContext scriptContext = new ScriptContext(unseeded, game::quit);
    private final FrameDebugTarget debugTarget;
    private ScriptClasses classes;
    private boolean runningScripts;

    public RunningGame(EditableWorld editable, ScriptClasses classes, GameServices services, Consumer<Message> out) {
        this.out = out;
        this.classes = classes;
        this.services = services;
        world = editable.world();
        transforms = editable.transforms();
        PauseModes pauseModes = new PauseModes(world);
        input = new InputHandle(world, services.settings(), inputUse);
        tilesets = new GameTilesets(world, services.files());
        timers = new TimerSystem(world);
        removals = new RemovalSystem(world, new RemovalNotices(this)::sendDestroyed);
        reparenter = new Reparenter(world, transforms);
        spawner = new Spawner(world, services.files());
        scenes = new SceneLoadSystem(this, services.files(), new Doors(this, editable, pauseModes));
        levels = new GameLevels(world, services.files());
        SystemContext context = new SystemContext(world, transforms, pauseModes, tilesets, random, out);
        List<EngineSystem> ofFeatures = EngineFeatures.implementing(SystemProvider.class).stream()
                .flatMap(feature -> feature.systems(context).stream())
                .toList();
        audio = find(ofFeatures, AudioSystem.class);
        physics = find(ofFeatures, PhysicsSystem.class);
        ScriptEvents events = new ScriptEvents(this);
        physics.setContactListener(events);
        animation = find(ofFeatures, AnimationSystem.class);
        clips = new GameClips(world, services.files());
        animation.connect(clips, events::animationEvent);
        entities = new EntityHandles(this);
        storage = new StorageHandle(world);
        window = new WindowHandle(world, services.settings().window());
        find(ofFeatures, ButtonSystem.class).connect(new ButtonHost(this));
        physicsHandle = new PhysicsHandle(physics.queries(this::entity));
        scripts = new ScriptSystem(world, classes, pauseModes, services.watchdog(), this);
        motion = find(ofFeatures, MotionSystem.class);
        motion.tweens().connect(scripts.lookup());
        ownSystems = Stream.concat(Stream.of(timers, scripts, removals, scenes, transforms), ofFeatures.stream())
                .toList();
        simulation = new Simulation(world, ownSystems, services.stopwatch());
        particles = find(ofFeatures, ParticleSystem.class);
        pathFinder = new PathFinder(tilesets);
        marks = new MarkRecorder(world);
        debugTarget = new FrameDebugTarget(this::locate, out, marks);
        addProjectSystems();
    }

    public void frame(FrameInput frameInput) {
        random.load(world);
        spawner.beginFrame();
        scriptContext.beginFrame(world.global(Clock.TYPE).frame() + 1);
        marks.beginFrame();
        runScripts(() -> simulation.frame(frameInput));
        marks.endFrame();
        random.store(world);
        if (Quit.isDone(world)) {
            out.accept(Message.of(Message.Level.PAUSE, Quit.REASON));
        }
    }

    /** Has the observer hear of the systems and scripts of later frames. Null ends that. */
    public void observe(@Nullable FrameObserver observer) {
        simulation.observe(observer);
        scripts.observe(observer);
    }

    public void pausedPass() {
        // What a system draws in a pause is not stored, so it leaves no trace.
        run(simulation::pausedPass);
    }

    public void reload(ScriptClasses reloaded) {
        classes = reloaded;
        runScripts(() -> {
            scripts.reload(reloaded);
            addProjectSystems();
        });
    }

    /** Places a message at the line and the entity of the script that is running on this thread. */
    public Message locate(Message message) {
        Message placed = classes.locate(message, new Throwable().getStackTrace());
        return scripts.runningEntity().map(entity -> placed.about(entity.id())).orElse(placed);
    }

    /** The game as scripts see it. */
    public Game game() {
        return game;
    }

    public InputUse inputUse() {
        return inputUse;
    }

    public Simulation simulation() {
        return simulation;
    }

    public ScriptSystem scripts() {
        return scripts;
    }

    public PhysicsSystem physics() {
        return physics;
    }

    public AudioSystem audio() {
        return audio;
    }

    public GameTilesets tilesets() {
        return tilesets;
    }

    public ClipLookup clips() {
        return clips;
    }

    ScriptClasses classes() {
        return classes;
    }

    public GameServices services() {
        return services;
    }

    /** Returns Fermata's systems, without those of the project's scripts. */
    public List<EngineSystem> ownSystems() {
        return ownSystems;
    }

    private static <T extends EngineSystem> T find(List<EngineSystem> systems, Class<T> type) {
        return systems.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void runScripts(Runnable work) {
        if (runningScripts) {
            work.run();
            return;
        }
        try {
            run(work);
        } finally {
            unseeded.store(world);
        }
    }

    private void run(Runnable work) {
        unseeded.load(world);
        runningScripts = true;
        try {
            services.watchdog().guard(() -> debugTarget.run(() -> scriptContext.run(work)));
        } finally {
            runningScripts = false;
        }
    }

    private void addProjectSystems() {
        simulation.setSystems(Stream.concat(ownSystems.stream(), scripts.addProjectSystems(classes).stream())
                .toList());
    }

    Entity entity(EntityNode node) {
        return entities.of(node);
    }

    Entity entity(String id) {
        return entities.of(id);
    }

    /** Puts a tween on the clock of the script that is running. */
    Tweens.Timing timing(double seconds, Ease ease) {
        return new Tweens.Timing(seconds, ease, scripts.runsUnscaled());
    }

    @Override
    public ScriptHost hostFor(String entity, String key) {
        return entities.of(entity).hostFor(key);
    }

    @Override
    public Object objectFor(HeapValue.Handle handle) {
        return switch (handle.kind()) {
            case HeapValue.Handle.ENTITY -> entity(handle.entity());
            case HeapValue.Handle.HOST -> hostFor(handle.entity(), handle.detail());
            case HeapValue.Handle.GAME ->
                handle.detail().isEmpty()
                        ? game
                        : hostFor(handle.entity(), handle.detail()).game();
            case HeapValue.Handle.TIMER -> timers.resolve(handle);
            case TilesHandle.KIND -> entity(handle.entity()).tiles();
            case PathHandle.KIND -> entity(handle.entity()).path();
            case TweenHandle.KIND -> TweenHandle.resolve(world, handle);
            case FadeHandle.KIND -> FadeHandle.resolve(this, handle);
            case AudioHandle.KIND -> audioHandle;
            case InputHandle.KIND -> input;
            case PhysicsHandle.KIND -> physicsHandle;
            case StorageHandle.KIND -> storage;
            case ButtonsHandle.KIND -> buttons;
            case WindowHandle.KIND -> window;
            case GameRandom.KIND -> random;
            default -> throw new IllegalArgumentException("there is no handle of the kind " + handle.kind());
        };
    }

    @Override
    public void report(Message message) {
        out.accept(message);
    }
}
