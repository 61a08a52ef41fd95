package dev.fermata.editor.gamepad;

import dev.fermata.runtime.engine.PadControl;
import dev.fermata.runtime.file.CacheFolder;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.system.Configuration;

/** Reads gamepads through SDL, and opens and closes them as they are plugged in and out. */
final class SdlPads implements PadSource {
    /** SDL's pointer to each open pad, by its id. */
    private final Map<Integer, Long> pads = new HashMap<>();

    /** Loads and starts SDL, which takes a second or so. It throws if that fails. */
    SdlPads() {
        // LWJGL would print pages of advice when a library doesn't load.
        Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        CacheFolder.installed()
                .ifPresent(cache -> Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(
                        cache.root().resolve("lwjgl").toString()));
        // SDL has no window here, and Ctrl+C must stay Java's.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException(SDLError.SDL_GetError());
        }
    }

    @Override
    public Optional<Map<PadControl, Double>> read() {
        SDLEvents.SDL_PumpEvents();
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        closeUnplugged();
        openPlugged();
        Map<PadControl, Double> strengths = new EnumMap<>(PadControl.class);
        pads.values().forEach(pad -> addControls(pad, strengths));
        return pads.isEmpty() ? Optional.empty() : Optional.of(strengths);
    }

    private void closeUnplugged() {
        pads.values().removeIf(pad -> {
            boolean gone = !SDLGamepad.SDL_GamepadConnected(pad);
            if (gone) {
                SDLGamepad.SDL_CloseGamepad(pad);
            }
            return gone;
        });
    }

    private void openPlugged() {
        IntBuffer ids = SDLGamepad.SDL_GetGamepads();
        if (ids != null) {
            for (int i = 0; i < ids.limit(); i++) {
                pads.computeIfAbsent(ids.get(i), id -> {
                    long pad = SDLGamepad.SDL_OpenGamepad(id);
                    return pad == 0 ? null : pad;
                });
            }
            SDLStdinc.SDL_free(ids);
        }
    }

    private static void addControls(long pad, Map<PadControl, Double> strengths) {
        double leftX = axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX);
        double leftY = axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY);
        double rightX = axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX);
        double rightY = axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY);
        for (PadControl control : PadControl.values()) {
            double strength = switch (control) {
                case A -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
                case B -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST);
                case X -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_WEST);
                case Y -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH);
                case START -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_START);
                case BACK -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_BACK);
                case LEFT_BUMPER -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER);
                case RIGHT_BUMPER -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
                case LEFT -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT);
                case RIGHT -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
                case UP -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP);
                case DOWN -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN);
                case LEFT_STICK_CLICK -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK);
                case RIGHT_STICK_CLICK -> button(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK);
                case LEFT_TRIGGER -> DeadZone.ofTrigger(axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER));
                case RIGHT_TRIGGER -> DeadZone.ofTrigger(axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER));
                case LEFT_STICK_LEFT -> DeadZone.ofStick(-leftX, leftY);
                case LEFT_STICK_RIGHT -> DeadZone.ofStick(leftX, leftY);
                case LEFT_STICK_UP -> DeadZone.ofStick(-leftY, leftX);
                case LEFT_STICK_DOWN -> DeadZone.ofStick(leftY, leftX);
                case RIGHT_STICK_LEFT -> DeadZone.ofStick(-rightX, rightY);
                case RIGHT_STICK_RIGHT -> DeadZone.ofStick(rightX, rightY);
                case RIGHT_STICK_UP -> DeadZone.ofStick(-rightY, rightX);
                case RIGHT_STICK_DOWN -> DeadZone.ofStick(rightY, rightX);
            };
            if (strength > 0) {
                strengths.merge(control, strength, Math::max);
            }
        }
    }

    private static double button(long pad, int button) {
        return SDLGamepad.SDL_GetGamepadButton(pad, button) ? 1 : 0;
    }

    private static double axis(long pad, int axis) {
        return SDLGamepad.SDL_GetGamepadAxis(pad, axis) / (double) Short.MAX_VALUE;
    }
}
