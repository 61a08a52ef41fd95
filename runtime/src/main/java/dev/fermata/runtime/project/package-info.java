/** Holds what lives as long as a project is open: its settings, scripts, assets and background tasks. Internal. */
@NullMarked
package dev.fermata.runtime.project;

import org.jspecify.annotations.NullMarked;
