package dev.fermata.runtime.assets;

import java.nio.file.Path;

/** A file's text before and after a move. The file is given at its old place. */
record Rewrite(Path file, String before, String after) {}
