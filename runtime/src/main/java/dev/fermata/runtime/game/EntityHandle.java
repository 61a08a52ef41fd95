package dev.fermata.runtime.game;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Color;
import dev.fermata.api.Component;
import dev.fermata.api.Entity;
import dev.fermata.api.Script;
import dev.fermata.api.Tiles;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.Tween;
import dev.fermata.api.motion.WorldPath;
import dev.fermata.api.particles.Emitter;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TransformColumns;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An entity as scripts see it. It refers to the entity by id, so it stays valid when a rewind brings its entity back.
 */
final class EntityHandle implements Entity, GameObject {
    private final RunningGame game;
    private final World world;
    private final String id;
    private @Nullable EntityNode cached;

    /** The cached node's number, so that moving the entity needs no visit to the node. */
    private int cachedNumber;

    private @Nullable Tiles tiles;
    private List<ScriptHost> hosts = List.of();

    EntityHandle(RunningGame game, String id) {
        this.game = game;
        this.id = id;
        world = game.world;
    }

    /** What this entity's script with that key is attached to. */
    ScriptHost hostFor(String key) {
        for (ScriptHost host : hosts) {
            if (((GameHandle) host.game()).script().equals(key)) {
                return host;
            }
        }
        ScriptHost host = new ScriptHost(this, new GameHandle(game, id, key), game.input);
        hosts = Stream.concat(hosts.stream(), Stream.of(host)).toList();
        return host;
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(HeapValue.Handle.ENTITY, id, "");
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return node().info().name();
    }

    @Override
    public boolean exists() {
        return find() != null;
    }

    @Override
    public Vec2 position() {
        int number = number();
        TransformColumns now = world.transformColumns();
        return new Vec2(now.x(number), now.y(number));
    }

    @Override
    public void setPosition(double x, double y) {
        int number = number();
        place(number, x, y, world.transformColumns().rotation(number));
    }

    @Override
    public void moveBy(double dx, double dy) {
        int number = number();
        TransformColumns old = world.transformColumns();
        place(number, old.x(number) + dx, old.y(number) + dy, old.rotation(number));
    }

    @Override
    public double rotation() {
        return world.transformColumns().rotation(number());
    }

    @Override
    public void setRotation(double degrees) {
        int number = number();
        TransformColumns old = world.transformColumns();
        place(number, old.x(number), old.y(number), degrees);
    }

    @Override
    public void rotateBy(double degrees) {
        setRotation(rotation() + degrees);
    }

    @Override
    public void setScale(double x, double y) {
        EntityNode node = node();
        setTransform(node.number(), node.x(), node.y(), node.rotation(), x, y);
    }

    @Override
    public Vec2 worldPosition() {
        return game.transforms.toWorld(node()).origin();
    }

    @Override
    public boolean visible() {
        return node().info().visible();
    }

    @Override
    public void setVisible(boolean visible) {
        if (visible != visible()) {
            world.set(node(), Components.INFO, node().info().withVisible(visible));
        }
    }

    @Override
    public boolean hasTag(String tag) {
        return node().info().tags().contains(tag);
    }

    @Override
    public void addTag(String tag) {
        if (!hasTag(tag)) {
            setTags(Stream.concat(node().info().tags().stream(), Stream.of(tag)));
        }
    }

    @Override
    public void removeTag(String tag) {
        if (hasTag(tag)) {
            setTags(node().info().tags().stream().filter(each -> !each.equals(tag)));
        }
    }

    private void setTags(Stream<String> tags) {
        world.set(node(), Components.INFO, node().info().withTags(tags.toList()));
    }

    @Override
    public <T> Optional<T> property(String name, Class<T> type) {
        return PropertyValues.get(node().info().properties(), name, type, game);
    }

    @Override
    public Optional<Entity> parent() {
        return Optional.ofNullable(node().parent())
                .filter(parent -> !parent.isRoot())
                .map(game::entity);
    }

    @Override
    public List<Entity> children() {
        return node().children().stream().map(game::entity).toList();
    }

    @Override
    public Optional<Entity> child(String name) {
        return node().nearestNamed(name).map(game::entity);
    }

    @Override
    public void setParent(Entity parent) {
        Objects.requireNonNull(parent, "the parent is null; detach() moves an entity to the top");
        game.reparenter.append(node(), ((EntityHandle) parent).node());
    }

    @Override
    public void detach() {
        game.reparenter.append(node(), world.root());
    }

    @Override
    public boolean has(Class<? extends Component> type) {
        return node().has(ComponentRegistry.of(type));
    }

    @Override
    public <T extends Component> T get(Class<T> type) {
        Record component = node().get(ComponentRegistry.of(type));
        if (component == null) {
            throw new IllegalStateException(node().label() + " has no " + type.getSimpleName());
        }
        return type.cast(component);
    }

    @Override
    public void set(Component component) {
        ComponentType<?> type = ComponentRegistry.of(component.getClass());
        if (!Objects.equals(component, node().get(type))) {
            world.put(node(), type, (Record) component);
        }
    }

    @Override
    public void remove(Class<? extends Component> type) {
        if (type == Transform.class) {
            throw new IllegalArgumentException("every entity keeps its Transform");
        }
        world.put(node(), ComponentRegistry.of(type), null);
    }

    @Override
    public <T extends Script> Optional<T> script(Class<T> type) {
        return game.scripts.lookup().first(node(), type);
    }

    @Override
    public <T> List<T> scripts(Class<T> type) {
        return game.scripts.lookup().on(node(), type);
    }

    @Override
    public <T extends Script> T addScript(Class<T> type) {
        return game.scripts.add(node(), type);
    }

    @Override
    public Vec2 velocity() {
        return Velocities.of(node());
    }

    @Override
    public void setVelocity(double x, double y) {
        changeVelocity(node -> Velocities.with(node, x, y));
    }

    @Override
    public void applyImpulse(double x, double y) {
        changeVelocity(node -> Velocities.afterImpulse(node, x, y));
    }

    @Override
    public boolean isOnGround() {
        return game.physics.stands(node());
    }

    @Override
    public void playAnimation(String clip) {
        if (!clip.isEmpty() && get(Animation.class).playing().equals(clip)) {
            return;
        }
        List<String> names = game.clips.of(node()).stream().map(Clip::name).toList();
        if (!names.contains(clip)) {
            throw new IllegalArgumentException(
                    node().label() + " has no clip \"" + clip + "\"" + Suggestions.hint(clip, names));
        }
        set(get(Animation.class).withPlaying(clip));
    }

    @Override
    public void restartAnimation(String clip) {
        playAnimation(clip);
        game.animation.restart(node());
    }

    @Override
    public boolean isAnimationDone() {
        return game.animation.isDone(node());
    }

    @Override
    public void emitParticles(int count) {
        game.particles.burst(node(), get(Emitter.class), count);
    }

    @Override
    public Tiles tiles() {
        if (tiles == null) {
            tiles = new TilesHandle(game, this);
        }
        return tiles;
    }

    @Override
    public WorldPath path() {
        return new PathHandle(game.motion.paths(), this);
    }

    @Override
    public boolean isPathDone() {
        return game.motion.paths().hasArrived(node());
    }

    @Override
    public Tween tween(String field, double to, double seconds, Ease ease) {
        return game.motion.tweens().start(node(), field, to, game.timing(seconds, ease));
    }

    @Override
    public Tween tween(String field, Vec2 to, double seconds, Ease ease) {
        return game.motion.tweens().start(node(), field, to, game.timing(seconds, ease));
    }

    @Override
    public Tween tween(String field, Color to, double seconds, Ease ease) {
        return game.motion.tweens().start(node(), field, to, game.timing(seconds, ease));
    }

    @Override
    public void destroy() {
        if (exists()) {
            destroyAfter(0);
        }
    }

    @Override
    public void destroyAfter(double seconds) {
        game.removals.schedule(node(), seconds, game.scripts.runsUnscaled());
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof EntityHandle other && other.game == game && other.id.equals(id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return exists() ? node().label() : "@" + id;
    }

    private void place(int number, double x, double y, double rotation) {
        TransformColumns old = world.transformColumns();
        setTransform(number, x, y, rotation, old.scaleX(number), old.scaleY(number));
    }

    private void setTransform(int number, double x, double y, double rotation, double scaleX, double scaleY) {
        try {
            world.setTransform(number, x, y, rotation, scaleX, scaleY);
        } catch (IllegalArgumentException refused) {
            throw named(Components.TRANSFORM, refused);
        }
    }

    private void changeVelocity(Function<EntityNode, Component> change) {
        try {
            set(change.apply(node()));
        } catch (IllegalArgumentException refused) {
            throw named(Velocities.holderIn(node()), refused);
        }
    }

    /** Adds the entity and the component to the message, which starts with the name of the refused field. */
    private IllegalArgumentException named(ComponentType<?> type, IllegalArgumentException refused) {
        return new IllegalArgumentException(node().label() + "." + type.key() + "." + refused.getMessage(), refused);
    }

    private @Nullable EntityNode find() {
        if (!world.isAlive(cachedNumber, cached)) {
            cached = id.equals(World.ROOT) ? null : world.find(id);
            cachedNumber = cached == null ? 0 : cached.number();
        }
        return cached;
    }

    private int number() {
        return world.isAlive(cachedNumber, cached) ? cachedNumber : node().number();
    }

    EntityNode node() {
        EntityNode node = find();
        if (node == null) {
            throw new IllegalStateException(
                    id.equals(World.ROOT)
                            ? "a system has no entity"
                            : "the entity @" + id + " doesn't exist; ask exists() first");
        }
        return node;
    }
}
