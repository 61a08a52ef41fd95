package dev.fermata.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.runtime.script.weave.CallWeaver;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class LayersTest {
    /** A package may use only those before it. */
    private static final List<String> LAYERS = Stream.of(
                    Stream.of("api"),
                    Stream.of(
                                    "report",
                                    "value",
                                    "file",
                                    "background",
                                    "cells",
                                    "world",
                                    "engine",
                                    "transform",
                                    "rules",
                                    "tiles",
                                    "text",
                                    "systems",
                                    "physics",
                                    "aseprite",
                                    "animation",
                                    "vorbis",
                                    "audio",
                                    "camera",
                                    "menu",
                                    "script",
                                    "motion",
                                    "scene",
                                    "levels",
                                    "render",
                                    "marks",
                                    "particles",
                                    "pathfinding",
                                    "edit",
                                    "prefab",
                                    "history",
                                    "debug",
                                    "recording",
                                    "interchange",
                                    "links",
                                    "project",
                                    "game",
                                    "assets",
                                    "document",
                                    "check",
                                    "take",
                                    "play",
                                    "explore",
                                    "gif",
                                    "workbench",
                                    "console",
                                    "feature",
                                    "pack",
                                    "cli")
                            .map(name -> "runtime." + name),
                    Stream.of(
                                    "ui",
                                    "model",
                                    "gamepad",
                                    "popup",
                                    "feature",
                                    "viewport",
                                    "overlay",
                                    "palette",
                                    "tool",
                                    "entity",
                                    "file",
                                    "prefab",
                                    "project",
                                    "recovery",
                                    "preferences",
                                    "help",
                                    "panel",
                                    "start",
                                    "tour",
                                    "player",
                                    "app")
                            .map(name -> "editor." + name))
            .flatMap(names -> names)
            .map(name -> "dev.fermata." + name)
            .toList();

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.fermata");

    @Test
    void everyPackageIsInALayerAndIsNullMarked() {
        assertThat(MAIN.stream().map(JavaClass::getPackage).distinct())
                .hasSizeGreaterThan(LAYERS.size())
                .allSatisfy(each -> {
                    assertThat(LAYERS)
                            .as(each.getName())
                            .anyMatch(layer -> (each.getName() + ".").startsWith(layer + "."));
                    assertThat(each.isAnnotatedWith(NullMarked.class))
                            .as(each.getName())
                            .isTrue();
                });
    }

    @Test
    void dependenciesPointUpTheList() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.stream()
                            .skip(i + 1L)
                            .map(layer -> layer + "..")
                            .toArray(String[]::new))
                    .allowEmptyShould(true)
                    .check(MAIN);
        }
    }

    @Test
    void thePlayerUsesNothingThatAnExportedGameLacks() {
        noClasses()
                .that()
                .resideInAPackage("dev.fermata.editor.player..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.fermata.editor.panel..", "dev.fermata.editor.tool..", "javafx.scene.control..")
                .check(MAIN);
    }

    /** These give other last bits on other processors. Drawing may use them, since no checksum depends on it. */
    @Test
    void theRuntimeCallsNoInexactFunctionOfMath() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.fermata.api..", "dev.fermata.runtime..")
                .and()
                .resideOutsideOfPackage("..render")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "an inexact function",
                        access -> access.getTargetOwner().isEquivalentTo(Math.class)
                                && CallWeaver.INEXACT.contains(access.getName())))
                .check(MAIN);
    }

    @Test
    void theTargetOfDebugDoesNotKnowDebug() {
        noClasses()
                .that()
                .resideInAPackage("dev.fermata.api.host")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("dev.fermata.api.Debug")
                .check(MAIN);
    }

    @Test
    void onlyPhysicsSeesDyn4j() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..physics")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.dyn4j..")
                .check(MAIN);
    }

    @Test
    void onlyGamepadsSeeSdl() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..gamepad")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(MAIN);
    }

    @Test
    void onlyDockingSeesBentoFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..ui.dock")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("software.coley..")
                .check(MAIN);
    }

    @Test
    void nothingUsesTheInternalsOfControlsFx() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("impl.org.controlsfx..")
                .check(MAIN);
    }

    @Test
    void aViewModelUsesNoControl() {
        noClasses()
                .that()
                .resideInAPackage("dev.fermata.editor.panel..")
                .and()
                .haveSimpleNameEndingWith("Model")
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                        "are nodes or make them",
                        type -> type.isAssignableTo(javafx.scene.Node.class)
                                || type.getSimpleName().equals("Widgets")))
                .check(MAIN);
    }

    @Test
    void noPanelKnowsAnother() {
        slices().matching("dev.fermata.editor.panel.(*)..")
                .should()
                .notDependOnEachOther()
                .check(MAIN);
    }

    @Test
    void onlyTheWiringOfFeaturesSeesAllOfTheirParts() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.fermata.editor.feature")
                .and()
                .haveNameNotMatching(".*(Feature|\\.FeatureContexts|\\.Workspace)")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(FeatureContext.class)
                .check(MAIN);
    }

    @Test
    void onlyAWindowLoadsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.fermata.editor..")
                .or()
                .haveSimpleName("Main")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(MAIN);
    }

    @Test
    void thePlayControlsKnowNothingOfTheEngineButItsSignals() {
        noClasses()
                .that()
                .haveSimpleName("PlayControls")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(EngineLoop|Workbench|PlayMode)")
                .check(MAIN);
    }
}
