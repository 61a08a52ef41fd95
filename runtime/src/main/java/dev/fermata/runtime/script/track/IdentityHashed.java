package dev.fermata.runtime.script.track;

/** An object whose identity hash is a field, and so repeats in every run and rewinds. */
public interface IdentityHashed {
    int stableIdentityHash();
}
