package dev.fermata.runtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Component;
import dev.fermata.api.Hit;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.api.level.Neighbor;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.EngineLoop;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Subscription;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Playtest;
import dev.fermata.runtime.workbench.Workbench;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Fails when something that users are promised is gone or has changed. {@code -Dfermata.promise} adds to the list. */
class PromisedApiTest {
    private static final Path LIST = Path.of("src/test/resources/promised-api.txt");
    private static final Set<String> OF_WORKBENCH = Set.of("open", "signals", "loop", "pulse", "settle");

    private static final Set<Class<?>> GROWING = Set.of(Hit.class, Neighbor.class, LoopState.class);

    /** Marks what a user's subclass or command line must supply. A new one breaks them as a removal does. */
    private static final String REQUIRED = "required ";

    @TempDir
    Path project;

    private final Set<String> offered = new TreeSet<>();

    @Test
    void allThatWasPromisedIsStillThere() throws IOException, ClassNotFoundException {
        addTypes();
        addCommand(new Cli(null).parserFor("--help").getCommandSpec());
        addConsoleWords();
        if (Boolean.getBoolean("fermata.promise")) {
            Set<String> all = new TreeSet<>(offered);
            all.addAll(Files.readAllLines(LIST));
            Files.writeString(LIST, String.join("\n", all) + "\n");
        }
        List<String> promised = Files.readAllLines(LIST);

        assertThat(promised.stream().filter(line -> !offered.contains(line) && !offered.contains(asOptional(line))))
                .as("promised, but gone or changed")
                .isEmpty();
        assertThat(offered.stream()
                        .filter(line -> line.contains(": " + REQUIRED) && !promised.contains(line))
                        .filter(line ->
                                promised.stream().anyMatch(old -> owner(old).equals(owner(line)))))
                .as("newly required of users")
                .isEmpty();
    }

    private void addTypes() throws ClassNotFoundException {
        Project sources = new Project(Path.of("src/main/java"));
        for (Path source : Folders.files(sources.resolve("dev/fermata/api"))) {
            String name = sources.relative(source).replace(".java", "").replace('/', '.');
            if (!name.startsWith(ScriptHost.class.getPackageName() + ".") && !name.endsWith("package-info")) {
                addType(Class.forName(name));
            }
        }
        Stream.of(
                        EngineLoop.class,
                        LoopSignals.class,
                        LoopState.class,
                        Signal.class,
                        Trigger.class,
                        Subscription.class,
                        Playtest.class)
                .forEach(this::addType);
        Arrays.stream(Workbench.class.getMethods())
                .filter(method -> OF_WORKBENCH.contains(method.getName()))
                .forEach(this::addMember);
    }

    private void addType(Class<?> type) {
        if (!isVisible(type.getModifiers())) {
            return;
        }
        add(type.getName(), type.toGenericString().replaceAll("(non-)?sealed ", ""));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> add(type.getName(), "is a " + parent.getTypeName()));
        Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic() && !isExcepted(member))
                .forEach(this::addMember);
        Arrays.stream(type.getDeclaredClasses()).forEach(this::addType);
    }

    /** These records will gain fields. */
    private static boolean isExcepted(Member member) {
        Class<?> type = member.getDeclaringClass();
        return member instanceof Constructor<?> constructor
                && (Component.class.isAssignableFrom(type) || GROWING.contains(type))
                && constructor.getParameterCount() == type.getRecordComponents().length;
    }

    private void addMember(Member member) {
        Class<?> type = member.getDeclaringClass();
        String signature = member instanceof Field field
                ? field.toGenericString()
                : member instanceof Method method
                        ? method.toGenericString()
                        : ((Constructor<?>) member).toGenericString();
        if (type.getName().endsWith("Listener") && Modifier.isAbstract(member.getModifiers())) {
            add(type.getName(), REQUIRED + member.getName());
        }
        // Users implement no other interface, so it is all one to them whether a method has a body there.
        boolean required = member instanceof Method method
                && Modifier.isAbstract(method.getModifiers())
                && (type.isAnnotation() ? method.getDefaultValue() == null : !type.isInterface());
        add(
                type.getName(),
                (required ? REQUIRED : "")
                        + signature
                                .replace(type.getName() + ".", "")
                                .replaceAll("(abstract|default|synchronized) ", ""));
    }

    private void addCommand(CommandSpec command) {
        String name = command.qualifiedName();
        add(name, "command");
        command.options()
                .forEach(option -> Arrays.stream(option.names()).forEach(flag -> add(name, describe(flag, option))));
        command.positionalParameters().forEach(each -> add(name, describe("argument " + each.index(), each)));
        command.subcommands().values().forEach(each -> addCommand(each.getCommandSpec()));
    }

    private static String describe(String name, ArgSpec argument) {
        return (argument.required() ? REQUIRED : "") + name + " takes " + argument.arity();
    }

    private void addConsoleWords() {
        Rig.of(project).run("help").said(Message.Level.INFO).stream()
                .filter(line -> line.matches("[a-z].*  .*"))
                .forEach(line -> add("console", line.split(" ", 2)[0]));
    }

    private void add(String owner, String what) {
        offered.add((owner + ": " + what).replaceAll("\\b(java\\.lang|dev\\.fermata\\.api)\\.(?=[A-Z])", ""));
    }

    /** An argument that was required may become optional, since every old command line still works then. */
    private static String asOptional(String line) {
        return line.replaceFirst(REQUIRED + "(argument \\d+) takes 1$", "$1 takes 0..1");
    }

    private static String owner(String line) {
        return line.substring(0, line.indexOf(':'));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
