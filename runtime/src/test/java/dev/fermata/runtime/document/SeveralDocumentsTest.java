package dev.fermata.runtime.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.api.host.DebugTarget;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.workbench.Workbench;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeveralDocumentsTest {
    private static final String RUNNER = "public void update(FrameInfo frame) { entity().moveBy(1, 0); }";

    @TempDir
    Path folder;

    private final Deque<Runnable> queued = new ArrayDeque<>();
    private boolean queueWork;
    private OpenProject project;

    @BeforeEach
    void openProject() {
        Rig.script(folder, "Runner", RUNNER);
        Path scene = Rig.writeScene(folder, Rig.entity("A", "", "Runner"));
        Folders.copy(scene, folder.resolve("other.scene.json"));
        Executor background = work -> {
            if (queueWork) {
                queued.add(work);
            } else {
                work.run();
            }
        };
        project = new OpenProject(new Project(folder), new HostServices(background, () -> 0, new SplittableRandom(1)));
    }

    private Rig open(String name) {
        return new Rig(new Workbench(new Document(project, ParsedScene.read(folder.resolve(name + ".scene.json")))));
    }

    @Test
    void eachHasItsOwnUndoAndItsOwnPlay() {
        Rig first = open("test").run("set A.transform.y 5");
        Rig second = open("other").run("set A.transform.y 7");

        first.run("undo; step 10");
        assertThat(first.bench.document().isUnsaved()).isFalse();
        assertThat(second.bench.document().isUnsaved()).isTrue();
        assertThat(second.bench.playMode().current()).isEmpty();

        second.run("step 3");
        assertThat(first.worldPosition("a")).isEqualTo(new Vec2(10, 0));
        assertThat(second.worldPosition("a")).isEqualTo(new Vec2(3, 7));
    }

    @Test
    void oneBuildReachesEveryPlay() {
        Rig first = open("test").run("step 1");
        Rig second = open("other").run("step 2");
        List<ScriptBuild> builds = new ArrayList<>();
        project.scripts().built().connect(builds::add);

        Rig.script(folder, "Runner", RUNNER.replace("(1, 0)", "(0, 100)"));
        project.refresh();

        assertThat(first.run("step 1").worldPosition("a")).isEqualTo(new Vec2(1, 100));
        assertThat(second.run("step 1").worldPosition("a")).isEqualTo(new Vec2(2, 100));
        assertThat(builds).hasSize(1);
        assertThat(first.bench.openProject().assets().images())
                .isSameAs(second.bench.openProject().assets().images());
        assertThat(first.bench.tilesets()).isSameAs(second.bench.tilesets());
    }

    @Test
    void aChangeOnDiskReachesOnlyItsDocument() {
        Rig first = open("test");
        Rig second = open("other");

        Rig.writeScene(folder, Rig.entity("Newcomer", ""));
        project.refresh();

        assertThat(first.text()).contains("Newcomer");
        assertThat(second.text()).doesNotContain("Newcomer");
        assertThat(second.messages).isEmpty();
    }

    @Test
    void closingOneCancelsItsBackgroundWorkAlone() {
        Rig first = open("test").run("step 5");
        Rig second = open("other").run("step 5");
        queueWork = true;
        first.play().ghost().follow(Set.of("a"));
        first.play().queries().find("A.transform.x > 2");
        first.bench.document().tasks().start("Exporting", () -> "", result -> {});
        List<Runnable> ofFirst = List.copyOf(queued);
        second.play().queries().find("A.transform.x > 3");

        first.bench.close();

        assertThat(ofFirst).hasSize(3).allMatch(work -> ((Future<?>) work).isCancelled());
        queued.forEach(Runnable::run);
        project.tasks().pulse();
        second.bench.settle();
        assertThat(second.frame()).isEqualTo(4);
        assertThat(project.tasks().label()).isEmpty();
    }

    @Test
    void aClosedDocumentHearsNothingOfItsProject() {
        Rig rig = open("test").run("step 1");
        String text = rig.text();
        rig.bench.playMode().receiveDebuggerCalls();
        rig.bench.close();
        rig.messages.clear();

        Rig.script(folder, "Runner", "not Java");
        Rig.writeScene(folder, Rig.entity("Newcomer", ""));
        SafeFile.write(folder.resolve(Project.FILE), "{\"misspelt\": 1}");
        project.refresh();
        project.scripts().poll();

        assertThat(project.scripts().latest().failed()).isTrue();
        assertThat(rig.messages).isEmpty();
        assertThat(rig.text()).isEqualTo(text);
        assertThat(rig.bench.playMode().current()).isEmpty();
        assertThat(DebugTarget.current()).isEmpty();
    }

    @Test
    void aClosedDocumentIsReachableFromNothing() {
        Rig other = open("other").run("step 1");
        List<WeakReference<Object>> parts = useAndClose();

        System.gc();

        assertThat(parts).allSatisfy(part -> assertThat(part.get()).isNull());
        assertThat(other.run("step 1").frame()).isEqualTo(2);
    }

    private List<WeakReference<Object>> useAndClose() {
        Rig rig = open("test").run("set A.transform.y 5; step 5; plot A.transform.x; why A.transform.x; ghost A");
        rig.bench.playMode().receiveDebuggerCalls();
        rig.play().queries().find("A.transform.x > 2");
        List<WeakReference<Object>> parts = Stream.of(
                        rig.bench.document(),
                        rig.bench.document().editable().world(),
                        rig.bench.playMode(),
                        rig.play(),
                        rig.play().editable().world())
                .map(WeakReference<Object>::new)
                .toList();
        rig.bench.close();
        return parts;
    }

    @Test
    void closingTheProjectClosesItsDocuments() {
        List<Rig> rigs = List.of(open("test").run("step 1"), open("other").run("step 1"));
        AtomicInteger closed = new AtomicInteger();
        rigs.forEach(rig -> rig.bench.document().closed().connect(closed::incrementAndGet));

        project.close();
        rigs.get(0).bench.close();

        assertThat(closed).hasValue(2);
        assertThat(rigs).allMatch(rig -> rig.bench.playMode().current().isEmpty());
    }
}
