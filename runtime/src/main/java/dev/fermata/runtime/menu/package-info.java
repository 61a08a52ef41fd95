/** Internal: buttons, their focus, and panels of any size. */
@NullMarked
package dev.fermata.runtime.menu;

import org.jspecify.annotations.NullMarked;
