/**
 * Internal: sound. The world holds only what is playing and how far it has come. What is heard follows from that on
 * each pulse, so sound pauses, rewinds and resumes with the game, and the simulation never depends on a device.
 */
@NullMarked
package dev.fermata.runtime.audio;

import org.jspecify.annotations.NullMarked;
