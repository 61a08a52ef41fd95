package dev.fermata.api;

import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.PathFollower;
import dev.fermata.api.motion.PathShape;
import dev.fermata.api.motion.Tween;
import dev.fermata.api.motion.WorldPath;
import java.util.List;
import java.util.Optional;

/**
 * A thing in the running game. It is safe to keep in a field: it stands for the entity's id, and two are equal if
 * their ids are. Once the entity is gone, only {@link #id}, {@link #exists} and {@link #destroy} may be called.
 */
public interface Entity {
    String id();

    String name();

    /** False from the end of the frame in which the entity was destroyed. */
    boolean exists();

    /** The position relative to the parent. */
    Vec2 position();

    void setPosition(double x, double y);

    /** As {@link #setPosition(double, double)}. */
    default void setPosition(Vec2 position) {
        setPosition(position.x(), position.y());
    }

    void moveBy(double dx, double dy);

    /** Degrees clockwise, relative to the parent. */
    double rotation();

    void setRotation(double degrees);

    void rotateBy(double degrees);

    void setScale(double x, double y);

    /** The position with all parents applied. It is up to date even in the middle of a frame. */
    Vec2 worldPosition();

    /** Whether the entity is drawn, provided that its parents are. */
    boolean visible();

    void setVisible(boolean visible);

    boolean hasTag(String tag);

    /** Does nothing if it has the tag. */
    void addTag(String tag);

    /** Does nothing if it lacks the tag. */
    void removeTag(String tag);

    /**
     * A free-form property from the inspector: a {@code Double}, {@code Boolean}, {@code String}, {@link Color} or
     * {@link Entity}. A choice, a file's path and a colour can be read as a {@code String}.
     */
    <T> Optional<T> property(String name, Class<T> type);

    Optional<Entity> parent();

    /** The direct children, in the hierarchy's order. */
    List<Entity> children();

    /** The nearest descendant with this name: a child if there is one, else a grandchild, and so on. */
    Optional<Entity> child(String name);

    /** Makes it the last child of another entity, at once. It stays where it is in the world. */
    void setParent(Entity parent);

    /** Moves it to the top of the hierarchy, at once. It stays where it is in the world. */
    void detach();

    boolean has(Class<? extends Component> type);

    /** Fails if the entity has no such component. */
    <T extends Component> T get(Class<T> type);

    /** Adds the component, or replaces the one of its type. */
    void set(Component component);

    void remove(Class<? extends Component> type);

    /** The entity's first script of this class or of a subclass. */
    <T extends Script> Optional<T> script(Class<T> type);

    /** The entity's scripts that have this class or interface, in running order. */
    <T> List<T> scripts(Class<T> type);

    /** Adds a new script of one of the project's classes. Its fields can be set at once; it starts in the next frame. */
    <T extends Script> T addScript(Class<T> type);

    /**
     * The velocity of its {@link Body} or its mover, in pixels per second. Like the next two methods, it fails if the
     * entity has neither.
     */
    Vec2 velocity();

    void setVelocity(double x, double y);

    /** As {@link #setVelocity(double, double)}. */
    default void setVelocity(Vec2 velocity) {
        setVelocity(velocity.x(), velocity.y());
    }

    /** Changes a dynamic body's velocity at once, by this much divided by its mass. A mover's mass is 1. */
    void applyImpulse(double x, double y);

    /**
     * Whether it stood on something at the end of the last physics step, even if a hook has launched it since. A body stands on
     * slopes of up to 50 degrees, and a mover on those up to its {@code maxSlope}.
     */
    boolean isOnGround();

    /** Switches its {@link Animation} to the clip with this name. The clip that is playing already just goes on. */
    void playAnimation(String clip);

    /** Plays the clip with this name from its first picture, even if it is playing already or has ended. */
    void restartAnimation(String clip);

    /** Whether a clip that doesn't loop has reached its end. */
    boolean isAnimationDone();

    /** Has its {@link Emitter} give off this many particles at once, from where the entity is now. It fails without one. */
    void emitParticles(int count);

    /** Its tile layer. Using it fails if the entity has none. */
    Tiles tiles();

    /** Its {@link PathShape}, in world coordinates. Using it fails if the entity has none. */
    WorldPath path();

    /** Whether its {@link PathFollower} has the mode {@code STOP} and has come to the end of its path. */
    boolean isPathDone();

    /**
     * Changes a number over time, on the calling script's clock. It arrives when a timer of that length would be done. A whole
     * number is rounded, and an easing that overshoots stays within the field's range. A kinematic body is moved by its velocity
     * and turned by its spin, so it carries riders.
     *
     * @param field of a component or a script, named as in the console: {@code "transform.x"} or {@code "Lamp.glow"}
     */
    Tween tween(String field, double to, double seconds, Ease ease);

    /** Changes a point over time. {@code "transform"} names the entity's position. */
    Tween tween(String field, Vec2 to, double seconds, Ease ease);

    /** Changes a colour over time, such as {@code "sprite.tint"}. */
    Tween tween(String field, Color to, double seconds, Ease ease);

    /** Removes the entity and its descendants when this frame ends. */
    void destroy();

    /** Removes the entity and its descendants at the end of the frame in which a timer started now would be done. */
    void destroyAfter(double seconds);
}
