package dev.fermata.editor.model;

import dev.fermata.editor.ui.Desktop;
import dev.fermata.runtime.project.HostServices;
import java.nio.file.Path;

/**
 * All that the editor takes from the machine.
 *
 * @param samples the folder of the sample projects
 */
public record Environment(
        UserFolders folders, Settings settings, Desktop desktop, HostServices services, Path samples) {}
