/**
 * The game loop, which turns wall time and requests into frames.
 *
 * <p>{@code EngineLoop}, {@code LoopSignals}, {@code LoopState}, {@code Signal}, {@code Trigger} and
 * {@code Subscription} are promised to users. The rest is internal. Wall time is in nanoseconds, and game time in the ticks of {@code Clock}.
 */
@NullMarked
package dev.fermata.runtime.engine;

import org.jspecify.annotations.NullMarked;
