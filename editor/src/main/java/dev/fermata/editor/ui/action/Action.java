package dev.fermata.editor.ui.action;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** A registered action: its handler, and the conditions that enable, check and label it. */
public final class Action {
    private final ActionId id;
    private final BooleanProperty disabled = new SimpleBooleanProperty(true);
    private final BooleanProperty checked = new SimpleBooleanProperty();
    private final StringProperty label;

    private @Nullable Runnable handler;
    private BooleanSupplier enabledWhen = () -> true;
    private @Nullable BooleanSupplier checkedWhen;
    private Supplier<String> labelledBy;

    Action(ActionId id) {
        this.id = id;
        label = new SimpleStringProperty(id.label());
        labelledBy = id::label;
    }

    public Action enabledWhen(BooleanSupplier condition) {
        enabledWhen = condition;
        return this;
    }

    /** Makes the action a toggle, which is ticked in menus and highlighted on buttons. */
    public Action checkedWhen(BooleanSupplier condition) {
        checkedWhen = condition;
        return this;
    }

    public Action labelledBy(Supplier<String> text) {
        labelledBy = text;
        return this;
    }

    public ActionId id() {
        return id;
    }

    public boolean isEnabled() {
        return handler != null && enabledWhen.getAsBoolean();
    }

    public boolean isChecked() {
        return checkedWhen != null && checkedWhen.getAsBoolean();
    }

    /** Whether a feature has given the action its handler. */
    public boolean isBound() {
        return handler != null;
    }

    /** Runs the handler if the action is enabled. */
    public void run() {
        if (handler != null && isEnabled()) {
            handler.run();
        }
    }

    void bind(Runnable handler) {
        this.handler = handler;
    }

    boolean isSwitch() {
        return checkedWhen != null;
    }

    BooleanProperty disabled() {
        return disabled;
    }

    BooleanProperty checked() {
        return checked;
    }

    StringProperty label() {
        return label;
    }

    void refresh() {
        disabled.set(!isEnabled());
        checked.set(isChecked());
        label.set(labelledBy.get());
    }
}
