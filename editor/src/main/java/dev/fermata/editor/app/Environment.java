package dev.fermata.editor.app;

import dev.fermata.editor.gamepad.Gamepads;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.runtime.project.HostServices;
import java.nio.file.Path;

/**
 * What the editor takes from the machine, so that a test can replace it.
 *
 * @param samples the folder of the sample projects
 */
record Environment(
        UserFolders folders,
        Settings settings,
        Desktop desktop,
        Gamepads gamepads,
        HostServices services,
        Path samples) {}
