/** Internal: messages for the user, each with the file and line that it is about. Lines count from 1. */
@NullMarked
package dev.fermata.runtime.report;

import org.jspecify.annotations.NullMarked;
