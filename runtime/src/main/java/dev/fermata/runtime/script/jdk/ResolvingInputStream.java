package dev.fermata.runtime.script.jdk;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.util.Random;

/** Stands in for {@code ObjectInputStream}, so that a {@code Random} in a saved game rewinds once it is loaded. */
public class ResolvingInputStream extends ObjectInputStream {
    public ResolvingInputStream(InputStream in) throws IOException {
        super(in);
        super.enableResolveObject(true);
    }

    protected ResolvingInputStream() throws IOException {}

    @Override
    protected Object resolveObject(Object read) throws IOException {
        return read != null && read.getClass() == Random.class ? SeededRandom.copyOf((Random) read) : read;
    }
}
