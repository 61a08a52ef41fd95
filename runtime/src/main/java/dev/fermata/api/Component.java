package dev.fermata.api;

/** An immutable piece of an entity. To change one, give {@link Entity#set} a changed copy. */
public interface Component {}
