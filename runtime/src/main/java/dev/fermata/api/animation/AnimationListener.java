package dev.fermata.api.animation;

/**
 * A script implements this to hear the events of its own entity's clips.
 *
 * <pre>{@code
 * public class Walker extends Script implements AnimationListener {
 *     public void onAnimationEvent(String clip, String event) {
 *         Debug.log(event + " in " + clip);
 *     }
 * }
 * }</pre>
 */
public interface AnimationListener {
    /**
     * Runs after physics, in the frame in which the event's picture first shows or is skipped. A frame gives at most one round
     * of a clip's events. A script that is paused or hasn't started misses them.
     */
    void onAnimationEvent(String clip, String event);
}
