package dev.fermata.runtime.text;

/** Fermata's own font, which is Inter. Each weight is read when it is first needed. */
final class DefaultFont {
    private static final String FOLDER = "/com/formdev/flatlaf/fonts/inter/";

    private static final class Regular {
        static final Typeface FACE = FontFile.bundled(FOLDER + "Inter-Regular.otf");
    }

    private static final class Bold {
        static final Typeface FACE = FontFile.bundled(FOLDER + "Inter-Bold.otf");
    }

    private DefaultFont() {}

    static Typeface of(boolean bold) {
        return bold ? Bold.FACE : Regular.FACE;
    }
}
