/**
 * One open scene with its play mode: what the editor, the console and embedders drive.
 *
 * <p>Users are promised {@code Playtest}, and of {@code Workbench} {@code open(Path)}, {@code signals}, {@code loop}, {@code pulse} and
 * {@code settle}. The rest of the package is internal.
 */
@NullMarked
package dev.fermata.runtime.workbench;

import org.jspecify.annotations.NullMarked;
