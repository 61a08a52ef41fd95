/** Internal: emits and draws particles. Only births are state; the rest is a function of seed and age. Times are in seconds. */
@NullMarked
package dev.fermata.runtime.particles;

import org.jspecify.annotations.NullMarked;
