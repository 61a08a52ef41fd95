/** Internal: what Fermata tells the user, and the place that it is about. Lines count from 1. */
@NullMarked
package dev.fermata.runtime.report;

import org.jspecify.annotations.NullMarked;
