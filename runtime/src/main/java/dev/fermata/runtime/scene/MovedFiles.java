package dev.fermata.runtime.scene;

import dev.fermata.runtime.engine.Subscription;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The moves of files since the oldest running play began. A play's world, history and scripts keep the old paths, so
 * those must still lead to the files. Any thread may read this.
 */
public final class MovedFiles {
    /** One rename or move of files. */
    public interface Move {
        /** The new path for an old one, and any other unchanged. */
        String pathOf(String path);

        /** The text of a file that is to be written, with new paths for the old ones in it. */
        String rewrite(Path file, String text);
    }

    private final List<Move> moves = new CopyOnWriteArrayList<>();
    private int holders;

    /** Moves are remembered until each such subscription is closed. */
    public Subscription hold() {
        holders++;
        return () -> {
            if (--holders == 0) {
                moves.clear();
            }
        };
    }

    public void add(Move move) {
        if (holders > 0) {
            moves.add(move);
        }
    }

    /** Brings the paths up to date in a file's text that a play has made. */
    public String rewrite(Path file, String text) {
        String result = text;
        for (Move move : moves) {
            result = move.rewrite(file, result);
        }
        return result;
    }

    public boolean isEmpty() {
        return moves.isEmpty();
    }

    String follow(String path) {
        String result = path;
        for (Move move : moves) {
            result = move.pathOf(result);
        }
        return result;
    }
}
