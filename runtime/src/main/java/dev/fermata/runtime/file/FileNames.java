package dev.fermata.runtime.file;

import dev.fermata.runtime.report.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Windows' rules for the name of a file or folder. They hold on every system, so that a project can be checked out on any. */
public final class FileNames {
    /** A device's name is reserved with any ending too. */
    private static final Pattern DEVICE =
            Pattern.compile("(?is)(con|prn|aux|nul|(?:com|lpt)[0-9¹²³]|conin\\$|conout\\$) *(?:\\..*)?");

    private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"|?*\\\\]");
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1f]");

    private FileNames() {}

    /** Returns a name that the user has typed, or throws {@link BadInput} if some system wouldn't take it. */
    public static String checkTyped(String name) {
        if (!name.matches("[^.\\\\/:*?\"<>|\\p{Cntrl}][^\\\\/:*?\"<>|\\p{Cntrl}]*")) {
            throw new BadInput("A name can't be empty, start with a dot, or have any of \\ / : * ? \" < > |");
        }
        return name;
    }

    public static boolean isDevice(String name) {
        return DEVICE.matcher(name).matches();
    }

    /** Refuses a path if it would make a file or folder with a name that Windows can't have. Existing names stay in use. */
    public static void checkNew(Path file) {
        for (Path step = file.toAbsolutePath().normalize();
                step != null && !Files.isRegularFile(step) && !Files.isDirectory(step);
                step = step.getParent()) {
            Optional<String> problem = step.getFileName() == null ? Optional.empty() : problem(Folders.name(step));
            if (problem.isPresent()) {
                throw new BadInput(file, 0, problem.get() + "; choose another name");
            }
        }
    }

    /** The name with an underscore for whatever some system wouldn't take, or would hide. */
    public static String portable(String name) {
        String cleaned = name.replaceAll("[<>:\"|?*\\\\/\\p{Cntrl}]|^\\.|[. ]$", "_");
        return isDevice(cleaned) ? "_" + cleaned : cleaned;
    }

    /** Why Windows wouldn't take a name. */
    public static Optional<String> problem(String name) {
        Matcher device = DEVICE.matcher(name);
        if (device.matches()) {
            return Optional.of("Windows reserves the name \"" + device.group(1) + "\"");
        }
        Matcher forbidden = FORBIDDEN.matcher(name);
        if (forbidden.find()) {
            return Optional.of("Windows allows no " + forbidden.group() + " in a name");
        }
        if (CONTROL.matcher(name).find()) {
            return Optional.of("Windows allows no control character in a name");
        }
        return name.endsWith(".") || name.endsWith(" ")
                ? Optional.of("Windows allows no dot or space at the end of a name")
                : Optional.empty();
    }
}
