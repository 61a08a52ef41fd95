package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;

/**
 * What the game shows: a view centred on this entity. The oldest visible camera is the active one.
 *
 * @param width the view's width at a zoom of 1; the view is scaled to fit the window
 * @param follow the id of an entity to keep in the middle; empty for none
 * @param lag seconds in which it catches up about two thirds of the way; 0 follows exactly
 * @param bounds the view stays inside this part of the world, unless it has no size
 * @param offset moves the view's centre away from the entity, such as ahead of a hero
 */
public record Camera(
        @Hint(row = "View", min = 1) double width,
        @Hint(row = "View", min = 1) double height,
        @Hint(min = 0.01, max = 100) double zoom,
        @Hint(entity = true) String follow,
        @Hint(label = "Follow lag", unit = "s", min = 0) double lag,
        @Hint(place = Hint.Place.WORLD) Rect bounds,
        Vec2 offset)
        implements Component {
    public Camera {
        requireNonNull(follow, "follow");
        Require.positive("width", width);
        Require.positive("height", height);
        Require.positive("zoom", zoom);
        Require.notNegative("lag", lag);
        Require.finite("bounds", bounds.center());
        Require.finite("offset", offset);
    }

    public static Camera of(double width, double height) {
        return new Camera(width, height, 1, "", 0, Rect.EMPTY, Vec2.ZERO);
    }

    public Camera withZoom(double zoom) {
        return new Camera(width, height, zoom, follow, lag, bounds, offset);
    }

    public Camera withFollow(Entity target, double lag) {
        return new Camera(width, height, zoom, target.id(), lag, bounds, offset);
    }

    public Camera withoutFollow() {
        return new Camera(width, height, zoom, "", lag, bounds, offset);
    }

    public Camera withBounds(Rect bounds) {
        return new Camera(width, height, zoom, follow, lag, bounds, offset);
    }

    public Camera withOffset(Vec2 offset) {
        return new Camera(width, height, zoom, follow, lag, bounds, offset);
    }
}
