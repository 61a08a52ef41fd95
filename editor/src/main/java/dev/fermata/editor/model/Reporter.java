package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;

/** Tells the user of what has happened, through the console and the status bar. */
public final class Reporter {
    private final Signal<Message> messages;

    public Reporter(Signal<Message> messages) {
        this.messages = messages;
    }

    public void report(Message message) {
        messages.emit(message);
    }

    /** Runs the work. If that throws {@link BadInput}, the problem is reported. */
    public void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadInput refused) {
            report(refused.problem());
        }
    }
}
