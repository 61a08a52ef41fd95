package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Hashes;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Makes ids for entities that the user creates. They are random, so that two branches of a project merge. */
public final class IdGenerator {
    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

    /** Eight digits hold 41 bits, so two branches that add 10,000 entities each clash once in 28,000 merges. */
    private static final int LENGTH = 8;

    private final RandomGenerator random;

    public IdGenerator(RandomGenerator random) {
        this.random = random;
    }

    /** Returns an unused id that looks random but is the same for the same key in every run. */
    public static String derived(World world, String key) {
        return new IdGenerator(new SplittableRandom(Hashes.of(key))).next(world);
    }

    public String next(World world) {
        StringBuilder id = new StringBuilder();
        while (id.length() < LENGTH || world.find(id.toString()) != null) {
            id.append(DIGITS.charAt(random.nextInt(DIGITS.length())));
        }
        return id.toString();
    }
}
