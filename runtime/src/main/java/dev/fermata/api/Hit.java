package dev.fermata.api;

/**
 * Where a ray or a collider has met another collider. Like a component it may gain fields, so don't construct it.
 *
 * @param point in the world
 * @param normal the direction out of the other's surface, with length 1: {@code (0, -1)} on top of a floor
 */
public record Hit(Entity other, Vec2 point, Vec2 normal) {}
