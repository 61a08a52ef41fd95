package dev.fermata.runtime.console;

import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.Recordings;
import dev.fermata.runtime.play.TakeEditor;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.Press;
import dev.fermata.runtime.take.Takes;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that edit input, and list, compare and return to takes. */
record TakeCommands(ConsoleContext context) {
    private static final String INPUT = "ACTION FROM TO down|up|STRENGTH";
    private static final String LOOP = "FROM TO|off";

    List<Command> all() {
        return List.of(
                new Command(
                                "input",
                                INPUT,
                                "Sets an action in these frames, and simulates again up to here.",
                                this::input)
                        .completing(word -> Stream.concat(context.completeAction(word), Stream.of("down", "up"))),
                new Command(
                                "overdub",
                                "ACTION",
                                "Plays on in a new take, with this action live and the others as recorded.",
                                rest -> editor().overdub(context.action(rest)))
                        .completing(context::completeAction),
                new Command("loop", LOOP, "Plays these frames over and over with the take's input.", this::loop),
                new Command(
                        "marker",
                        "[NOTE]",
                        "Puts a note on this frame. Without one, it lists the markers.",
                        this::marker),
                Command.withoutArguments("takes", "Lists the takes.", this::takes),
                new Command(
                        "take",
                        "N [NAME]",
                        "Returns to a take's last frame. With a name, it saves the take as a recording instead.",
                        this::take),
                new Command(
                        "compare",
                        "N [M]",
                        "Says where a take first differs from the current one, or from take M.",
                        this::compare));
    }

    private void input(String rest) {
        Matcher words = Pattern.compile("(.+?)\\s+(\\S+)\\s+(\\S+)\\s+(down|up|[-.\\d]+)")
                .matcher(rest);
        if (!words.matches()) {
            throw new BadInput("usage: input " + INPUT);
        }
        FrameRange frames = frames(words.group(2), words.group(3));
        Press press = new Press(context.action(words.group(1)), frames.first(), frames.last());
        double strength = switch (words.group(4)) {
            case "down" -> 1;
            case "up" -> 0;
            default -> Arguments.number(words.group(4), 0, 1);
        };
        editor().perform(
                        "Edit input",
                        track ->
                                strength > 0 ? InputEdit.press(track, press, strength) : InputEdit.erase(track, press));
    }

    private void loop(String rest) {
        String[] words = rest.split("\\s+", -1);
        if (rest.equals("off")) {
            editor().endLoop();
        } else if (words.length == 2) {
            editor().startLoop(frames(words[0], words[1]));
        } else {
            throw new BadInput("usage: loop " + LOOP);
        }
    }

    private void marker(String rest) {
        Play play = context.play();
        if (rest.isEmpty()) {
            play.take().markers().forEach((frame, note) -> printAt(frame, "frame " + frame + ": " + note));
        } else {
            editor().setMarker(
                            play.history().playhead(),
                            Optional.of(Arguments.unquoted(rest)).filter(note -> !note.isEmpty()));
        }
    }

    private void takes() {
        List<Takes.Entry> all = list().all();
        if (all.isEmpty()) {
            context.print("there is no take yet; each play begins one");
        } else if (context.playMode().current().isPresent()) {
            context.play()
                    .takeRuns()
                    .checkGoals(all, goals -> all.forEach(take -> print(take, goals.get(take.number() - 1))));
        } else {
            all.forEach(take -> print(take, ""));
        }
    }

    private void print(Takes.Entry take, String goals) {
        context.print(Stream.of(
                        "take " + take.number() + ": " + list().content(take).frames() + " frames",
                        take.branch().map(Takes.Branch::toString).orElse(""),
                        goals,
                        take.name().isEmpty() ? "" : JsonWriter.line(Value.of(take.name())),
                        list().current().equals(Optional.of(take)) ? "current" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", ")));
    }

    private void take(String rest) {
        String[] words = rest.split("\\s+", 2);
        Takes.Entry take = numbered(words[0]);
        if (words.length == 1) {
            context.playMode().returnTo(take);
        } else {
            new Recordings(context.playMode()).name(take, Arguments.unquoted(words[1]));
        }
    }

    private void compare(String rest) {
        Play play = context.play();
        String[] words = rest.split("\\s+", 2);
        Takes.Entry first = numbered(words[0]);
        Takes.Entry second =
                words.length == 2 ? numbered(words[1]) : list().current().orElseThrow();
        play.takeRuns().compare(first, second, found -> {
            printAt(found.frame(), found.describe());
            found.fields()
                    .forEach(field ->
                            context.print(Message.info("  " + field.what() + " is " + field.first() + " in take "
                                            + first.number() + " and " + field.second() + " in take " + second.number())
                                    .about(field.entity())));
        });
    }

    private void printAt(long frame, String text) {
        context.print(Message.info(text).withMoment(new Message.Moment(frame, null, 0)));
    }

    private static FrameRange frames(String from, String to) {
        FrameRange frames = new FrameRange(Arguments.count(from), Arguments.count(to));
        if (frames.first() < 1 || frames.last() < frames.first()) {
            throw new BadInput("expected frames from 1 on, the earlier first, but found " + from + " and " + to);
        }
        return frames;
    }

    private Takes.Entry numbered(String text) {
        return list().get(Arguments.count(text));
    }

    private Takes list() {
        return context.playMode().takes();
    }

    private TakeEditor editor() {
        return context.play().takeEditor();
    }
}
