package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.World;

/**
 * What a play begins with besides its scene.
 *
 * @param unseededSeed is added to the scene's seed, for the randomness that scripts don't seed
 */
public record LaunchState(StoredTexts storage, long unseededSeed) {
    public static final LaunchState EMPTY = new LaunchState(StoredTexts.EMPTY, 0);

    public void applyTo(World world) {
        world.setGlobal(StoredTexts.TYPE, storage);
        world.setGlobal(GameRandom.UNSEEDED_SEED, new GameRandom.UnseededSeed(unseededSeed));
    }
}
