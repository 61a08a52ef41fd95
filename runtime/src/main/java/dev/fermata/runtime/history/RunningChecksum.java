package dev.fermata.runtime.history;

import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.world.World;

/** A world's checksum, kept up to date, without a history. */
public final class RunningChecksum {
    private final FramePacker packer;

    public RunningChecksum(World world, ScriptClasses classes) {
        packer = new FramePacker(world, classes);
    }

    public long get() {
        packer.discard();
        return packer.checksum();
    }
}
