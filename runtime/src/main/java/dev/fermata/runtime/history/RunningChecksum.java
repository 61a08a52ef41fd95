package dev.fermata.runtime.history;

import dev.fermata.runtime.world.World;

/** A world's checksum, kept up to date, without a history. */
public final class RunningChecksum {
    private final FramePacker packer;

    public RunningChecksum(World world) {
        packer = new FramePacker(world);
    }

    public long get() {
        packer.discard();
        return packer.checksum();
    }
}
