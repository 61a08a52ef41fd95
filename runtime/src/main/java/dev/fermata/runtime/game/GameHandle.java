package dev.fermata.runtime.game;

import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.Game;
import dev.fermata.api.GameSystem;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Physics;
import dev.fermata.api.Rect;
import dev.fermata.api.Sound;
import dev.fermata.api.Text;
import dev.fermata.api.Vec2;
import dev.fermata.api.audio.Audio;
import dev.fermata.api.level.Neighbor;
import dev.fermata.api.menu.Buttons;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.Tween;
import dev.fermata.api.routine.Routine;
import dev.fermata.api.storage.Storage;
import dev.fermata.api.window.GameWindow;
import dev.fermata.runtime.engine.DisabledSystems;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.motion.Shake;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** The running game as one script sees it. The script is named by its entity's id and its key, and owns the routines that are started here. */
record GameHandle(RunningGame game, String entity, String script) implements Game, GameObject {
    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(HeapValue.Handle.GAME, entity, script);
    }

    @Override
    public Routine start(Runnable routine) {
        return game.scripts.startRoutine(entity, script, routine);
    }

    @Override
    public RandomGenerator random() {
        return game.random;
    }

    @Override
    public GameTimer timer(double seconds) {
        return game.timers.start(seconds, game.scripts.runsUnscaled());
    }

    @Override
    public void pause() {
        changePause(GamePause::paused);
    }

    @Override
    public void resume() {
        changePause(GamePause::resumed);
    }

    @Override
    public boolean isPaused() {
        return game.world.global(GamePause.NOW).isPaused();
    }

    @Override
    public double timeScale() {
        return game.world.global(GamePause.NOW).timeScale();
    }

    @Override
    public void setTimeScale(double scale) {
        changePause(pause -> pause.scaled(scale));
    }

    @Override
    public Optional<Entity> find(String name) {
        return game.world.oldestNamed(name).map(game::entity);
    }

    @Override
    public List<Entity> tagged(String tag) {
        return game.world.tagged(tag).stream().map(game::entity).toList();
    }

    @Override
    public Entity spawn(String prefab, double x, double y) {
        return game.entity(game.spawner.spawn(prefab, new Vec2(x, y), game.classes()));
    }

    @Override
    public Entity create(String name, double x, double y) {
        return game.entity(game.spawner.create(name, new Vec2(x, y)));
    }

    @Override
    public <T> List<T> scripts(Class<T> type) {
        return game.scripts.lookup().all(type);
    }

    @Override
    public String scene() {
        return game.scenes.current();
    }

    @Override
    public void loadScene(String scene) {
        game.scenes.request(scene);
    }

    @Override
    public List<Neighbor> neighbors() {
        return game.levels.neighbors().stream().toList();
    }

    @Override
    public Optional<Neighbor> neighborAt(double x, double y) {
        return game.levels.neighborAt(x, y);
    }

    @Override
    public Storage storage() {
        return game.storage;
    }

    @Override
    public String readText(String path) {
        return game.services().files().text(path);
    }

    @Override
    public Rect measure(Text text) {
        return game.services().files().fonts().layOut(text).bounds();
    }

    @Override
    public List<String> lines(Text text) {
        return game.services().files().fonts().layOut(text).lines();
    }

    @Override
    public Buttons buttons() {
        return game.buttons;
    }

    @Override
    public GameWindow window() {
        return game.window;
    }

    @Override
    public void quit() {
        Quit.request(game.world);
    }

    @Override
    public Physics physics() {
        return game.physicsHandle;
    }

    @Override
    public void playSound(String file, double volume) {
        audio().play(Sound.of(file).withVolume(volume));
    }

    @Override
    public Audio audio() {
        return game.audioHandle;
    }

    @Override
    public Tween tween(String field, double to, double seconds, Ease ease) {
        return game.motion.tweens().start(game.world.root(), field, to, game.timing(seconds, ease));
    }

    @Override
    public void shake(double strength, double seconds) {
        Shake.start(game.world, strength, seconds, game.scripts.runsUnscaled());
    }

    @Override
    public Tween fadeTo(Color color, double seconds) {
        return game.motion.tweens().fade(color, game.timing(seconds, Ease.LINEAR));
    }

    @Override
    public <T extends GameSystem> T system(Class<T> type) {
        return game.scripts
                .lookup()
                .first(game.world.root(), type)
                .orElseThrow(() -> new IllegalArgumentException("there is no system " + type.getSimpleName()));
    }

    @Override
    public boolean isEnabled(String system) {
        return !game.world
                .global(DisabledSystems.TYPE)
                .disabled()
                .contains(game.simulation.named(system).name());
    }

    @Override
    public void setEnabled(String system, boolean enabled) {
        game.simulation.switchFor(system, enabled).applyTo(game.world);
    }

    @Override
    public String toString() {
        return HeapValue.Handle.GAME;
    }

    private void changePause(UnaryOperator<GamePause> change) {
        game.world.setGlobal(GamePause.WANTED, change.apply(game.world.global(GamePause.WANTED)));
    }
}
