package dev.fermata.editor.ui;

/** The systems whose keys, pointers and folders differ. */
public enum OperatingSystem {
    LINUX,
    MAC,
    WINDOWS;

    /** Any other Unix counts as Linux. */
    public static OperatingSystem current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    /** The name of the modifier that shortcuts use. */
    public String shortcutKey() {
        return this == MAC ? "Cmd" : "Ctrl";
    }
}
