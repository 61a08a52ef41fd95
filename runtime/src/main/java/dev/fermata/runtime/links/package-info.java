/** Internal: finds what scenes, tilesets, recordings, settings and scripts refer to, and rewrites their paths. */
@NullMarked
package dev.fermata.runtime.links;

import org.jspecify.annotations.NullMarked;
