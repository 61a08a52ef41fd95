/** Plays a document so that the game can be paused, inspected, edited and rewound. Internal. */
@NullMarked
package dev.fermata.runtime.play;

import org.jspecify.annotations.NullMarked;
